// Counts the nodes from its node on.
function length(node) {
  if (node === null) return 0;
  return 1 + length(node.next);
}

const last = { val: 9, next: null };
const middle = { val: 4, next: last };
const head = { val: 7, next: middle };
console.log(length(head));
