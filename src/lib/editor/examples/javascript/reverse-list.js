// Reverses the list from head on.
function reverse(head) {
  if (!head || !head.next) return head;
  const rest = reverse(head.next);
  head.next.next = head;
  head.next = null;
  return rest;
}

let list = null;
for (let key = 5; key > 0; key--) {
  list = { key, next: list };
}
list = reverse(list);
for (let p = list; p; p = p.next) {
  console.log(p.key);
}
