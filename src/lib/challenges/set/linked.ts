import { entry } from './entry';

export const LINKED = [
  entry(
    'linked-length',
    `
function list_length(head) {
  return head === null ? 0 : 1 + list_length(head.next);
}`,
    ['null', 'linked(7)', 'linked(4, 9)', 'linked(3, 0, 3)', 'linked(5, 2, 8, 1, 6)'],
  ),
  entry(
    'linked-remove',
    `
function remove_all(head, value) {
  if (head === null) return null;
  head.next = remove_all(head.next, value);
  return head.val === value ? head.next : head;
}`,
    [
      'null, 1',
      'linked(1), 1',
      'linked(2), 1',
      'linked(1, 2), 1',
      'linked(2, 1), 1',
      'linked(3, 3, 4), 3',
      'linked(5, 2, 8, 2, 2, 6), 2',
    ],
  ),
  entry(
    'linked-reverse',
    `
function reverse_list(head) {
  if (head === null || head.next === null) return head;
  const first = reverse_list(head.next);
  head.next.next = head;
  head.next = null;
  return first;
}`,
    ['null', 'linked(7)', 'linked(1, 2)', 'linked(1, 2, 3)', 'linked(5, 2, 8, 1, 6)'],
  ),
  entry(
    'linked-merge',
    `
function merge_lists(a, b) {
  if (a === null || b === null) return a ?? b;
  if (b.val < a.val) return merge_lists(b, a);
  a.next = merge_lists(a.next, b);
  return a;
}`,
    [
      'null, null',
      'linked(1), null',
      'null, linked(2)',
      'linked(1), linked(2)',
      'linked(2), linked(1)',
      'linked(1, 3), linked(2, 3)',
      'linked(2, 5, 8), linked(1, 3, 4, 9)',
    ],
  ),
];
