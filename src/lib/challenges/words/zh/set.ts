import type { set as en } from '../en/set';

export const set: typeof en = {
  'sum-to': ['从 1 加到 n', '`sum_to(n)` 返回 1 + 2 + … + n，其中 n 不小于 0。`sum_to(0)` 是 0。'],
  factorial: ['阶乘', '`factorial(n)` 返回 1 × 2 × … × n，其中 n 不小于 0。`factorial(0)` 是 1。'],
  'count-up': ['从 1 数到 n', '`count_up(n)` 依次输出 1 到 n，每行一个数。n 为 0 时什么也不输出。'],
  power: [
    '乘方',
    '`power(base, exponent)` 返回 base 的 exponent 次方。exponent 不小于 0，为 0 时结果是 1。',
  ],
  'digit-sum': ['各位数字之和', '`digit_sum(n)` 返回 n 的各位数字之和，其中 n 不小于 0。'],
  gcd: [
    '最大公约数',
    '`gcd(a, b)` 返回 a 和 b 的最大公约数，两数都不小于 0。能整除两数的数，也能整除 a 除以 b 的余数；`gcd(a, 0)` 是 a。',
  ],
  fibonacci: [
    '斐波那契数',
    '`fibonacci(n)` 在 n 为 0 时返回 0，为 1 时返回 1，之后每个数都是前两个数之和。',
  ],
  'count-letter': ['数字母', '`count_letter(text, letter)` 返回 letter 在 text 中出现的次数。'],
  'reverse-string': ['反转字符串', '`reverse_string(text)` 返回把 text 倒过来的字符串。'],
  palindrome: ['回文', '`is_palindrome(text)` 判断 text 正着读和倒着读是否相同。空字符串算回文。'],
  'to-binary': [
    '转成二进制',
    '`to_binary(n)` 以字符串返回 n 的二进制表示，例如 6 是 "110"。n 不小于 0，0 是 "0"。',
  ],
  'list-sum': ['列表求和', '`list_sum(items)` 返回列表中各数之和。空列表的和是 0。'],
  largest: ['最大的元素', '`largest(items)` 返回列表中最大的数。列表至少有一个元素。'],
  'is-sorted': ['是否有序', '`is_sorted(items)` 判断列表中是否每个元素都不大于它的下一个。'],
  'reverse-in-place': [
    '原地反转',
    '`reverse_part(items, low, high)` 把列表中下标从 low 到 high（含两端）的元素原地反转，不返回任何值。',
  ],
  'binary-search': [
    '二分查找',
    '`binary_search(items, target, low, high)` 在下标 low 到 high（含两端）之间查找 target，返回它的下标，找不到就返回 −1。各元素互不相同，按升序排列。',
  ],
  'fast-power': [
    '快速幂',
    '`power_mod(base, exponent, modulus)` 返回 base 的 exponent 次方除以 modulus 的余数。exponent 可能大到十亿，所以要每次减半。modulus 在 2 到 1009 之间。',
  ],
  'merge-sort': [
    '归并排序',
    '`merge_sort(items, low, high)` 把列表中下标从 low 到 high（含两端）的元素原地排好序。先分别排好两半，再把它们合并。',
  ],
  'linked-length': ['链表的长度', '`list_length(head)` 返回链表的结点个数。空链表没有结点。'],
  'linked-remove': [
    '删除一个值',
    '`remove_all(head, value)` 删去链表中所有值为 value 的结点，返回剩下的链表的头结点。',
  ],
  'linked-reverse': ['反转链表', '`reverse_list(head)` 反转链表，返回新的头结点。'],
  'linked-merge': [
    '合并两个链表',
    '`merge_lists(a, b)` 把两个升序链表合并成一个升序链表，并返回它。',
  ],
  'tree-size': ['树的结点数', '`tree_size(root)` 返回二叉树的结点个数。空树没有结点。'],
  'tree-height': [
    '树的高度',
    '`tree_height(root)` 返回从根往下最长的一条路径上的结点数。空树的高度是 0，只有一个结点时是 1。',
  ],
  'count-leaves': [
    '数叶子',
    '`count_leaves(root)` 返回二叉树中没有子结点的结点个数。空树没有叶子。',
  ],
  'in-order': [
    '中序输出',
    '`in_order(root)` 输出二叉树中的各个值，每行一个：先是左子树的，再是根的，最后是右子树的。',
  ],
  'tree-mirror': ['翻转二叉树', '`mirror(root)` 把整棵二叉树左右翻转，返回它的根。'],
  'tree-insert': [
    '插入二叉搜索树',
    '`insert(root, value)` 把 value 作为新的叶子插入二叉搜索树，返回树根。较小的值在左边。如果这个值已经存在，树保持不变。TreeNode 的构造函数接受这个值；C 语言请用 malloc。',
  ],
  'binary-strings': [
    '所有二进制串',
    '`binary_strings(prefix, n)` 输出所有由 prefix 加上 n 个二进制数字组成的字符串，每行一个，顺序不限。',
  ],
  'subset-sum': [
    '子集和',
    '`can_make(items, target)` 判断能否从 items 中选出一些数，使它们的和等于 target。每个数都是正数，最多用一次。一个都不选时和为 0。',
  ],
  permutations: [
    '全排列',
    '`permutations(done, rest)` 输出所有由 done 加上 rest 的某种排列组成的字符串，每行一个，顺序不限。各字母互不相同。',
  ],
  queens: [
    'n 皇后',
    '`count_queens(n)` 返回在 n × n 的棋盘上放 n 个皇后、使任意两个都不同行、不同列、不同对角线的方法数。可以写一个递归的辅助函数，每次放一行。',
  ],
  stairs: [
    '爬楼梯',
    '`stairs(n)` 返回每次走一级或两级、走完 n 级台阶的方法数。`stairs(0)` 是 1。n 可能大到 44，所以要记住已经算出的答案。',
  ],
  'grid-paths': [
    '网格路径',
    '`grid_paths(rows, columns)` 返回只向右或向下、从网格左上角走到右下角的走法数。网格可能大到 17 × 17，所以要记住已经算出的答案。',
  ],
  'fewest-coins': [
    '最少硬币数',
    '硬币面值有 1、3、4 三种。`fewest_coins(amount)` 返回凑出 amount 最少需要几枚。先拿最大的不一定最好。amount 可能大到 90，所以要记住已经算出的答案。',
  ],
  hanoi: [
    '汉诺塔',
    '`hanoi(n, source, target, spare)` 输出把 n 个圆盘从 source 移到 target 的最少步骤。每步一行：先写从哪根柱，再写到哪根柱，柱名前后用空格隔开，其他文字不限。',
  ],
};
