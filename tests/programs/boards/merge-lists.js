class ListNode {
  constructor(val, next = null) {
    this.val = val;
    this.next = next;
  }
}

function mergeTwo(l1, l2) {
  if (l1 === null) return l2;
  if (l2 === null) return l1;
  if (l1.val < l2.val) {
    l1.next = mergeTwo(l1.next, l2);
    return l1;
  }
  l2.next = mergeTwo(l1, l2.next);
  return l2;
}

const odds = new ListNode(1, new ListNode(3, new ListNode(5)));
const evens = new ListNode(2, new ListNode(4));
for (let n = mergeTwo(odds, evens); n; n = n.next) console.log(n.val);
