class Node {
  constructor(key, left, right) {
    this.key = key;
    this.left = left;
    this.right = right;
  }
}

// Counts the levels from its node down.
function height(node) {
  if (node === null) return 0;
  const left = height(node.left);
  const right = height(node.right);
  return 1 + Math.max(left, right);
}

const one = new Node(1, null, null);
const three = new Node(3, null, null);
const two = new Node(2, one, three);
const five = new Node(5, null, null);
const root = new Node(4, two, five);
console.log(height(root));
