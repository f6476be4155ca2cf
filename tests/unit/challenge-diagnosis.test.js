import { describe, expect, test } from 'vitest';
import { showRecording } from '$lib/boards/file';
import { Checker } from '$lib/challenges/check';
import { droppedIn } from '$lib/challenges/diagnosis/dropped';
import { endlessIn } from '$lib/challenges/diagnosis/endless';
import { Questioning } from '$lib/challenges/diagnosis/questioning';
import { findingsFor, mistakeSentence, sentenceFor } from '$lib/challenges/explain';
import { completed, isBare } from '$lib/challenges/harness/complete';
import { prepare } from '$lib/challenges/prepare';
import { challengeWordsFor } from '$lib/challenges/words';
import { plainText } from '$lib/player/sentence';
import { check, checkerOf, run } from '../support/challenges.js';
import { record } from '../support/engines.js';

const en = challengeWordsFor('en');

test.each([
  [
    'digit-sum',
    'javascript',
    'function digitSum(n) {\n if (n <= 10) return n;\n return n % 10 + digitSum(Math.floor(n / 10));\n}',
    { kind: 'base', callText: 'digit_sum(10)', line: 2 },
    'makes no inner call. It returns 10, not 1.',
    [false, true, undefined],
  ],
  [
    'count-leaves',
    'java',
    'int countLeaves(TreeNode t) {\n if (t == null) return 0;\n if (t.left == t.right) return 1;\n return countLeaves(t.left) + countLeaves(t.right) + 1;\n}',
    { kind: 'step', callText: 'count_leaves(tree(5, tree(2), null))', line: 4, passed: 2 },
    'gave 1 and 0, which are right. It returns 2, not 1.',
    [true, true, false],
  ],
  [
    'factorial',
    'c',
    'int factorial(int n) {\n if (n == 0) return 1;\n n * factorial(n - 1);\n}',
    { kind: 'no-return', callText: 'factorial(1)', passed: 1 },
    'It returns nothing, and 1 is due.',
    [true, undefined, false],
  ],
  [
    'list-sum',
    'python',
    'def list_sum(a):\n if not a: return 0\n return a[0] + list_sum(a[:])',
    { kind: 'no-progress', callText: 'list_sum([4])', line: 3 },
    'list_sum([4]) calls list_sum([4])',
    [undefined, false, undefined],
  ],
  [
    'digit-sum',
    'java',
    'int digitSum(int n) {\n return n % 10 + digitSum(n / 10);\n}',
    { kind: 'no-progress', callText: 'digit_sum(0)', line: 2 },
    'the function has no base case',
    [false, undefined, undefined],
  ],
  [
    'factorial',
    'cpp',
    'int factorial(int n) {\n if (n == 1) return 1;\n return n * factorial(n - 1);\n}',
    { kind: 'runaway', passed: 7 },
    'n goes 0, −1, −2, −3, −4 … and moves away from the test n == 1.',
    [undefined, false, undefined],
  ],
  [
    'tree-size',
    'python',
    'def tree_size(t):\n return 1 + tree_size(t.left) + tree_size(t.right)',
    { kind: 'error', callText: 'tree_size(null)', line: 2 },
    'tree_size(None) fails at line 2: AttributeError',
    [],
  ],
  [
    'largest',
    'python',
    'def largest(a):\n if not a: return 0\n return max(a[0], largest(a[1:]))',
    { kind: 'step', callText: 'largest([-3])' },
    'calls largest([]), which is outside the challenge, and gets 0 from it',
    [undefined, true, false],
  ],
  [
    'sum-to',
    'python',
    'def sum_to(n, total=0):\n return total if n <= 1 else sum_to(n - 1, total + n)\nprint(sum_to(int(input())))',
    { kind: 'base', callText: 'sum_to(1)' },
    'It returns 0, not 1.',
    [false, true, undefined],
  ],
  [
    'sum-to',
    'javascript',
    'const go = (n, t) => n ? go(n - 1, t + 1) : t;\nconst sumTo = (n) => go(n, 0);',
    { kind: 'step', callText: 'sum_to(2)' },
    'calls of go, which cannot be judged',
    [undefined, true, false],
  ],
  [
    'sum-to',
    'javascript',
    'let total = 0;\nfunction sumTo(n) {\n if (n === 0) return total;\n total += n;\n return sumTo(n - 1);\n}',
    { isStale: true, passed: 2 },
    'It returns',
    [undefined, true, false],
  ],
  [
    'merge-sort',
    'c',
    'void merge_sort(int a[], int n, int lo, int hi) {\n if (lo >= hi) return;\n merge_sort(a, n, lo, (lo + hi) / 2);\n}',
    { kind: 'step', callText: 'merge_sort([2, 1], 0, 1)' },
    'It leaves [2, 1], not [1, 2].',
    [true, true, false],
  ],
  [
    'hanoi',
    'javascript',
    'function hanoi(n, a, b, c) {\n if (!n) return;\n hanoi(n - 1, a, b, c);\n console.log(`Move a disk, ${n}, from ${a} to ${b}.`);\n hanoi(n - 1, c, b, a);\n}',
    { kind: 'step', passed: 2 },
    'and should be A→B, A→C, B→C.',
    [true, true, false],
  ],
  [
    'factorial',
    'javascript',
    'function factorial(n) { let f = 1; while (n) f *= n--; return f; }',
    { kind: 'not-recursive', passed: 8 },
    'no function calls itself',
    [],
  ],
  [
    'factorial',
    'python',
    'def fact(n):\n return 1',
    { kind: 'error', passed: 0 },
    'no function called factorial. It has to begin like this: def factorial(n)',
    [],
  ],
  [
    'factorial',
    'java',
    'int factorial(String n) { return 1; }',
    { kind: 'error', line: 1 },
    'static int factorial(int n)',
    [],
  ],
  [
    'factorial',
    'python',
    'def factorial(n, f):\n return 1',
    { kind: 'error' },
    'cannot be called',
    [],
  ],
  [
    'factorial',
    'javascript',
    'function factorial(n) {\n  if (n === 0) {\n    return 1;\n  return n * factorial(n - 1);\n}',
    { kind: 'error', passed: 0 },
    '}',
    [],
  ],
  [
    'factorial',
    'python',
    'import numpy\ndef factorial(n): return 1',
    { kind: 'unsupported', line: 1 },
    'numpy',
    [],
  ],
])('%s in %s: %j', async (name, language, source, expected, said, findings) => {
  const result = await check(name, language, source);
  expect(result).toMatchObject(expected);
  expect(plainText(sentenceFor(result, (await checkerOf(name)).challenge, language, en))).toContain(
    said,
  );
  expect(findingsFor(result, en).map(({ isMet }) => isMet)).toEqual(findings);
});

test('floats have a tolerance, and a list may come in any order, in each language’s own kind of list', async () => {
  const source = 'def halves(x, n):\n  return [] if n == 0 else [x] + halves(x / 3, n - 1)';
  const challenge = await prepare(
    {
      name: 'a',
      solution: { language: 'python', source },
      cases: ['halves(1.5, 0)', 'halves(1, 3)'],
      isAnyOrder: true,
    },
    run,
  );
  const kindOf = async (language, text) =>
    (await new Checker(challenge, run).check({ language, source: text })).kind;
  const java =
    'List<Double> halves(double x, int n) { if (n == 0) return new ArrayList<>(); List<Double> all = halves(x * THIRD, n - 1); all.add(x); return all; }';
  expect(await kindOf('java', java.replace('THIRD', '0.333333333'))).toBe('passed');
  expect(await kindOf('java', java.replace('THIRD', '0.33'))).toBe('step');
  const c =
    'double *halves(double x, int n, int *size) { if (n == 0) { *size = 0; return malloc(9 * sizeof(double)); } double *all = halves(x / 3, n - 1, size); all[(*size)++] = x; return all; }';
  expect(await kindOf('c', c)).toBe('passed');
});

describe('with no solution to ask', () => {
  const toldOf = async (language, source) => {
    const recording = await record(language, source);
    const mistake = endlessIn(recording) ?? droppedIn(recording);
    return mistake && plainText(mistakeSentence(mistake, en));
  };
  const f = (test, next, first = 5) =>
    `function f(n) {\n  ${test}\n  return f(${next});\n}\nf(${first});`;

  test.each([
    [
      f('if (n === 0) return 1;', 'n - 2'),
      'n goes 5, 3, 1, −1, −3 … and steps over the base case n === 0.',
    ],
    [
      f('if (0 == n) return 1;', 'n - 2', 41),
      'n goes 41, 39, 37, …, 3, 1, −1, −3 … and steps over the base case 0 == n.',
    ],
    [f('if (n <= 0) return 1;', 'n + 1'), 'moves away from the test n <= 0.'],
    [f('if (n === 0) console.log(n);', 'n - 1'), 'passes n === 0 without stopping'],
    [
      f('if (n === 0) return 1;', 'n - 1', 900),
      'towards n === 0, but that is more than 500 calls away.',
    ],
    [f('', 'n - 1'), 'has no base case'],
    [f('if (n % 7 === 9) return 1;', 'n + 1'), 'no base case is met in 500 calls'],
    [
      f('if (n === 0) return 1;', 'n--'),
      'f(5) calls f(5) at line 3. That is the same problem again',
    ],
    [f('if (n === 0) return 1;', '9 - n'), 'f(5) leads to f(5)'],
    [`let left = 900;\n${f('if (left-- === 0) return 1;', 'n')}`, 'no base case is met'],
    [
      'function f(n) {\n  if (n === 0) return 7;\n  f(n - 1);\n}\nconsole.log(f(3));',
      'f(1) gets 7 from its inner call at line 3',
    ],
    [
      'function f(n) {\n  if (n === 0) return 1;\n  const r = n * f(n - 1);\n}\nconsole.log(f(3));',
      'The answer is dropped',
    ],
  ])('%j is told its cause', async (source, said) => {
    expect(await toldOf('javascript', source)).toContain(said);
  });

  test.each([
    'def f(n):\n  if n == 0: return 0\n  print(n)\n  f(n - 1)\nf(3)',
    'def f(n):\n  if n == 0: return False\n  if f(n - 1): return True\nprint(f(3))',
    'def f(n):\n  if n == 0: return 0\n  r = f(n - 1)\n  if r: return r\nprint(f(3))',
  ])('%j drops nothing that is used', async (source) => {
    expect(await toldOf('python', source)).toBeUndefined();
  });

  test.each([
    [
      'a chain',
      'function f(n) { return n ? f(n - 1) + (n === BAD ? 2 : 1) : 0; }\nf(200);',
      (n) => n,
      201,
    ],
    [
      'a tree',
      'function f(lo, hi) { const m = (lo + hi) >> 1; return hi - lo < 2 ? 1 : f(lo, m) + f(m, hi) + (m === BAD ? 1 : 0); }\nf(0, 128);',
      (lo, hi) => hi - lo,
      255,
    ],
  ])(
    'in %s, about log₂ questions find the one wrong call',
    async (_, source, rightAnswer, calls) => {
      for (const bad of [1, 37, 64, 127]) {
        const questioning = new Questioning(
          (await showRecording(await record('javascript', source.replace('BAD', bad)))).run,
        );
        const replies = [];
        let stage;
        while ((stage = questioning.stageAfter(replies)).kind === 'asking')
          replies.push([
            stage.call,
            stage.call.result === rightAnswer(...stage.call.values) ? 'right' : 'wrong',
          ]);
        const [lo, hi = lo] = stage.call.values;
        expect([(lo + hi) >> 1, stage.isSure]).toEqual([bad, true]);
        expect(replies.length).toBeLessThanOrEqual(1.5 * Math.log2(calls) + 2);
      }
    },
  );
});

test.each([
  [
    'python',
    'class Solution:\n    def maxDepth(self, root: Optional[TreeNode]) -> int:\n        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right)) if root else 0',
    3,
  ],
  [
    'python',
    '    def size(self, head):\n        return 1 + self.size(head.next) if head else 0',
    4,
  ],
  [
    'javascript',
    '/**\n * Definition for a binary tree node.\n */\nvar maxDepth = function(root) {\n  return root ? 1 + Math.max(maxDepth(root.left), maxDepth(root.right)) : 0;\n};',
    3,
  ],
  [
    'java',
    'public int maxDepth(TreeNode root) {\n  return root == null ? 0 : 1 + Math.max(maxDepth(root.left), maxDepth(root.right));\n}',
    3,
  ],
  [
    'java',
    'class Solution {\n  public int fib(int n) {\n    return n < 2 ? n : fib(n - 1) + fib(n - 2);\n  }\n}',
    2,
  ],
  [
    'cpp',
    'class Solution {\npublic:\n  int maxDepth(TreeNode* root) { return root ? 1 + max(maxDepth(root->left), maxDepth(root->right)) : 0; }\n};',
    3,
  ],
  [
    'c',
    'int count(struct ListNode* head, int val) {\n  return head ? (head->val == val) + count(head->next, val) : 0;\n}',
    1,
  ],
])('a solution from an online judge runs in %s: %j', async (language, source, answer) => {
  expect(isBare({ language, source })).toBe(true);
  const whole = await completed({ language, source }, run);
  const { ending, calls } = await record(language, whole);
  expect(
    [ending.kind, calls.find(({ definition }) => definition.recursive)?.result],
    whole,
  ).toEqual(['finished', answer]);
  expect(isBare({ language, source: whole })).toBe(false);
});

const STAIRS =
  'if (n < 2) return 1; if (memo[n] == -1) memo[n] = stairs(n - 1) + stairs(n - 2); return memo[n];';

test.each([
  [
    'python',
    'def make():\n  return {0: 1, 1: 1}\nmemo = make()\ndef stairs(n):\n  if n not in memo: memo[n] = stairs(n - 1) + stairs(n - 2)\n  return memo[n]\nn = int(input())\nprint(stairs(n))',
  ],
  [
    'javascript',
    `const memo = [];\nfunction init() { for (let i = 0; i < 50; i++) memo[i] = -1 }\ninit();\nfunction stairs(n) { ${STAIRS} }\nconsole.log(stairs(-1))`,
  ],
  [
    'c',
    `int memo[50];\nint stairs(int n) { ${STAIRS} }\nint main(void) { int i, n; for (i = 0; i < 50; i++) memo[i] = -1; scanf("%d", &n); printf("%d", stairs(n)); return 0; }`,
  ],
  [
    'cpp',
    `int memo[50];\nint stairs(int n) { ${STAIRS} }\nint main() {\n ios::sync_with_stdio(false);\n memset(memo, -1, sizeof memo);\n int n; cin >> n; cout << stairs(n); }`,
  ],
  [
    'java',
    `class A { static int[] memo;\nstatic int stairs(int n) { ${STAIRS} }\npublic static void main(String[] args) { Scanner in = new Scanner(System.in); memo = new int[50]; Arrays.fill(memo, -1); int n = in.nextInt(); System.out.println(stairs(n)); } }`,
  ],
])('a memo that is set up beside the tests is set up in %s', async (language, source) => {
  expect((await check('stairs', language, source)).kind).toBe('passed');
});

test('a memo that is sized by input is said to have been left out', async () => {
  const source = `vector<int> memo;\nint stairs(int n) { ${STAIRS} }\nint main() {\n int n; cin >> n;\n memo.assign(n + 1, -1);\n cout << stairs(n); }`;
  expect(await check('stairs', 'cpp', source)).toMatchObject({ kind: 'error', skippedLine: 5 });
});

test('a list that C++ copies is not taken for its caller’s', async () => {
  const source =
    'void reverse_part(vector<int> a, int lo, int hi) { if (lo < hi) { reverse_part(a, lo + 1, hi - 1); reverse(a.begin() + lo, a.begin() + hi + 1); } }';
  expect(await check('reverse-in-place', 'cpp', source)).toMatchObject({
    passed: 0,
    cause: { is: 'copy' },
  });
});

const SUBSET_SUM = `def can_make(items, target):
    if not items: return target == 0
    last = items.pop()
    found = can_make(items, target) or can_make(items, target - last)
    return found`;

test.each([
  [
    'tree-size',
    'java',
    'int treeSize(TreeNode t) { return 1 + treeSize(t.left) + treeSize(t.right); }',
    { kind: 'empty' },
  ],
  ['list-sum', 'python', 'def list_sum(a):\n    return a[0] + list_sum(a[1:])', { kind: 'empty' }],
  ['sum-to', 'python', 'def sum_to(n):\n    return 1 // 0', undefined],
  [
    'tree-size',
    'java',
    'int treeSize(TreeNode t) { if (t == null) return 0; treeSize(t.left); }',
    { kind: 'return' },
  ],
  [
    'sum-to',
    'c',
    'int sum_to(int n) {\n if (!n) return 0;\n sum_to(n - 1);\n return n;\n}',
    { kind: 'unused', line: 3 },
  ],
  [
    'sum-to',
    'javascript',
    'function sumTo(n) {\n if (!n) return 0;\n return n *\n sumTo(n - 1);\n}',
    undefined,
  ],
  ...['java', 'cpp', 'c'].map((language) => [
    'tree-size',
    language,
    `int tree${language === 'c' ? '_s' : 'S'}ize(Node${language === 'java' ? '' : '*'} t) { return 0; }`,
    { kind: 'node', type: 'TreeNode' },
  ]),
  [
    'linked-length',
    'python',
    'def list_length(n):\n    return Node(0)',
    { kind: 'node', type: 'ListNode' },
  ],
  ['sum-to', 'python', 'def sum_to(n):\n    return Node(0)', undefined],
  ['subset-sum', 'python', SUBSET_SUM, { kind: 'changed', line: 4 }],
])('a slip at %s in %s gets the hint that fits it, %#', async (name, language, source, hint) => {
  const result = await check(name, language, source);
  expect([result.kind === 'passed', result.hint]).toEqual([false, hint]);
});

test('a Java node class that is declared inside the solution’s own can be built', async () => {
  const source = `class Trees {
    static class TreeNode { int val; TreeNode left, right; }
    static int treeSize(TreeNode t) { return t == null ? 0 : 1 + treeSize(t.left) + treeSize(t.right); }
  }`;
  expect((await check('tree-size', 'java', source)).kind).toBe('passed');
});
