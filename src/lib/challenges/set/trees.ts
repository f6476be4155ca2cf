import { entry } from './entry';

const CASES = [
  'null',
  'tree(5)',
  'tree(5, tree(2), null)',
  'tree(5, null, tree(8))',
  'tree(5, tree(2), tree(8))',
  'tree(4, tree(2, tree(1), null), tree(7))',
  'tree(8, tree(3, tree(1), tree(6, tree(4), null)), tree(10, null, tree(14)))',
];

export const TREES = [
  entry(
    'tree-size',
    `
function tree_size(root) {
  return root === null ? 0 : 1 + tree_size(root.left) + tree_size(root.right);
}`,
    CASES,
  ),
  entry(
    'tree-height',
    `
function tree_height(root) {
  return root === null ? 0 : 1 + Math.max(tree_height(root.left), tree_height(root.right));
}`,
    CASES,
  ),
  entry(
    'count-leaves',
    `
function count_leaves(root) {
  if (root === null) return 0;
  if (root.left === null && root.right === null) return 1;
  return count_leaves(root.left) + count_leaves(root.right);
}`,
    CASES,
  ),
  entry(
    'in-order',
    `
function in_order(root) {
  if (root === null) return;
  in_order(root.left);
  console.log(root.val);
  in_order(root.right);
}`,
    CASES,
    { compare: ['output'] },
  ),
  entry(
    'tree-mirror',
    `
function mirror(root) {
  if (root !== null) [root.left, root.right] = [mirror(root.right), mirror(root.left)];
  return root;
}`,
    CASES,
  ),
  entry(
    'tree-insert',
    `
function insert(root, value) {
  if (root === null) return new TreeNode(value);
  if (value < root.val) root.left = insert(root.left, value);
  if (value > root.val) root.right = insert(root.right, value);
  return root;
}`,
    [
      'null, 5',
      'tree(5), 2',
      'tree(5), 8',
      'tree(5), 5',
      'tree(5, tree(2), tree(8)), 3',
      'tree(5, tree(2), tree(8)), 7',
      'tree(8, tree(3, tree(1), tree(6)), tree(10)), 4',
    ],
  ),
];
