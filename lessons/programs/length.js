class Node {
  constructor(val, next) {
    this.val = val;
    this.next = next;
  }
}

// Counts the nodes from node on.
function length(node) {
  if (node === null) return 0;
  return 1 + length(node.next);
}

const head = new Node(7, new Node(4, new Node(9, null)));
console.log(length(head));
