const tree = {
  value: 4,
  left: { value: 2, left: { value: 1, left: null, right: null }, right: null },
  right: { value: 7, left: null, right: { value: 9, left: null, right: null } },
};

function invert(node) {
  if (!node) return null;
  [node.left, node.right] = [invert(node.right), invert(node.left)];
  return node;
}

console.log(invert(tree).left.value);
