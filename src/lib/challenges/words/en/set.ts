import type { BuiltIn } from '$lib/challenges/set';

export const set: Record<BuiltIn['name'], [title: string, prompt: string]> = {
  'sum-to': [
    'Add up to n',
    '`sum_to(n)` returns 1 + 2 + … + n, where n is 0 or more. `sum_to(0)` is 0.',
  ],
  factorial: [
    'Factorial',
    '`factorial(n)` returns 1 × 2 × … × n, where n is 0 or more. `factorial(0)` is 1.',
  ],
  'count-up': [
    'Count up',
    '`count_up(n)` prints the numbers from 1 to n, one on each line. For 0 it prints nothing.',
  ],
  power: [
    'Power',
    '`power(base, exponent)` returns base to the power of exponent, which is 0 or more. `power(2, 3)` is 2 × 2 × 2, and anything to the power of 0 is 1.',
  ],
  'digit-sum': [
    'Sum of digits',
    '`digit_sum(n)` returns the sum of the digits of n, which is 0 or more.',
  ],
  gcd: [
    'Greatest common divisor',
    '`gcd(a, b)` returns the largest number that divides both a and b, which are 0 or more. Whatever divides both also divides the remainder of a by b, and `gcd(a, 0)` is a.',
  ],
  fibonacci: [
    'Fibonacci',
    '`fibonacci(n)` returns 0 for n = 0, and 1 for n = 1. Each later number is the sum of the two before it.',
  ],
  'count-letter': [
    'Count a letter',
    '`count_letter(text, letter)` returns how often the letter occurs in the text.',
  ],
  'reverse-string': ['Reverse a string', '`reverse_string(text)` returns the text backwards.'],
  palindrome: [
    'Palindrome',
    '`is_palindrome(text)` returns whether the text reads the same backwards. The empty text does.',
  ],
  'to-binary': [
    'Write in binary',
    '`to_binary(n)` returns the binary digits of n as text, such as "110" for 6. n is 0 or more, and 0 is "0".',
  ],
  'list-sum': [
    'Sum of a list',
    '`list_sum(items)` returns the sum of the numbers in a list. That of an empty list is 0.',
  ],
  largest: [
    'Largest item',
    '`largest(items)` returns the largest number in a list, which has at least one.',
  ],
  'is-sorted': [
    'Is it sorted?',
    '`is_sorted(items)` returns whether no item of a list is larger than the next.',
  ],
  'reverse-in-place': [
    'Reverse in place',
    '`reverse_part(items, low, high)` reverses the items from index low to index high, both included, in the list itself. It returns nothing.',
  ],
  'binary-search': [
    'Binary search',
    '`binary_search(items, target, low, high)` returns the index of target between the indices low and high, both included, or −1 if it is not there. The items are different, and in rising order.',
  ],
  'fast-power': [
    'Fast power',
    '`power_mod(base, exponent, modulus)` returns the remainder of base to the power of exponent, divided by modulus. The exponent may be a billion, so halve it. The modulus is from 2 to 1,009.',
  ],
  'merge-sort': [
    'Merge sort',
    '`merge_sort(items, low, high)` sorts the items from index low to index high, both included, in the list itself. Sort each half, and then merge the two.',
  ],
  'linked-length': [
    'Length of a linked list',
    '`list_length(head)` returns how many nodes a linked list has. An empty list has none.',
  ],
  'linked-remove': [
    'Remove a value',
    '`remove_all(head, value)` returns the first node of a linked list, once every node with this value has been taken out.',
  ],
  'linked-reverse': [
    'Reverse a linked list',
    '`reverse_list(head)` reverses a linked list, and returns its new first node.',
  ],
  'linked-merge': [
    'Merge two linked lists',
    '`merge_lists(a, b)` takes two linked lists in rising order, and returns one in rising order with the nodes of both.',
  ],
  'tree-size': [
    'Size of a tree',
    '`tree_size(root)` returns how many nodes a binary tree has. An empty tree has none.',
  ],
  'tree-height': [
    'Height of a tree',
    '`tree_height(root)` returns how many nodes are on the longest way down from the root. An empty tree has height 0, and a single node has height 1.',
  ],
  'count-leaves': [
    'Count the leaves',
    '`count_leaves(root)` returns how many nodes of a binary tree have no children. An empty tree has none.',
  ],
  'in-order': [
    'Print in order',
    '`in_order(root)` prints the values of a binary tree, one on each line: all on the left, then the root’s, then all on the right.',
  ],
  'tree-mirror': [
    'Mirror a tree',
    '`mirror(root)` swaps left and right throughout a binary tree, and returns its root.',
  ],
  'tree-insert': [
    'Insert into a search tree',
    '`insert(root, value)` adds a value to a binary search tree as a new leaf, and returns the root. Smaller values are on the left. A value that is already there changes nothing. The constructor of TreeNode takes the value; in C, use malloc.',
  ],
  'binary-strings': [
    'All binary strings',
    '`binary_strings(prefix, n)` prints every text that is the prefix followed by n binary digits, one on each line, in any order.',
  ],
  'subset-sum': [
    'Subset sum',
    '`can_make(items, target)` returns whether some of the items add up to the target. Each is positive, and can be used once. Choosing none gives 0.',
  ],
  permutations: [
    'Permutations',
    '`permutations(done, rest)` prints every text that is done followed by the letters of rest in some order, one on each line. The letters are different, and the lines may come in any order.',
  ],
  queens: [
    'Queens',
    '`count_queens(n)` returns in how many ways n queens can stand on an n by n board with no two in one row, column or diagonal. Let a recursive helper fill one row at a time.',
  ],
  stairs: [
    'Climb the stairs',
    '`stairs(n)` returns in how many ways you can climb n stairs, taking one or two at a time. `stairs(0)` is 1. n may be 44, so remember the answers that you have worked out.',
  ],
  'grid-paths': [
    'Paths through a grid',
    '`grid_paths(rows, columns)` returns how many ways lead from the top left cell of a grid to the bottom right, going only right or down. The grid may be 17 by 17, so remember your answers.',
  ],
  'fewest-coins': [
    'Fewest coins',
    '`fewest_coins(amount)` returns the fewest coins that make an amount, where coins are worth 1, 3 and 4. Taking the largest first is not always best. The amount may be 90, so remember your answers.',
  ],
  hanoi: [
    'Tower of Hanoi',
    '`hanoi(n, source, target, spare)` prints the fewest moves that take n disks from source to target. Print each move on a line: the peg that it is from, and then the peg that it goes to, with any words you like.',
  ],
};
