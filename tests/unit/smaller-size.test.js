import { describe, expect, test } from 'vitest';
import { exampleIn } from '$lib/editor/examples';
import { offerWhileRunning } from '$lib/hanoi/programs/offer';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { recordStart } from '../support/run-start.js';

/** `@` is the size, and `@+` and `@-` are one more and one less. Every other number has to stay. */
const sized = (text, size) =>
  text.replace(/@([+-]?)(?![\w+-])/g, (_, sign) => size + (sign ? Number(`${sign}1`) : 0));

async function expectOffer(language, source, input = '', size = 30) {
  const recording = await recordStart(language, sized(source, size), sized(input, size));
  expect(offerWhileRunning(recording)).toEqual({
    kind: 'smaller',
    subject: `${size}`,
    source: sized(source, 3),
    input: sized(input, 3),
  });
}

describe.each(PROGRAM_LANGUAGES)('in %s', (language) => {
  test.each([20, 64, 90])('%i disks are offered 3 from the first calls', (size) =>
    expectOffer(language, exampleIn(language, 'hanoi').replace('hanoi(3', 'hanoi(@'), '', size),
  );
});

const PRINTS = `def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, c)
        hanoi(n - 1, b, a, c)
`;
const LISTS = PRINTS.replace('print(a, c)', 'c.append(a.pop())');
const C = `#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
  char buf[30];
  if (n == 0) return;
  hanoi(n - 1, a, c, b);
  printf("%c %c\\n", a, c);
  hanoi(n - 1, b, a, c);
}
`;

test.each([
  [
    'a constant beside a rule',
    'python',
    `${PRINTS}n = @  # 30\nwidth = 30\nprint("-" * 30, "30")\nhanoi(n, 1, 2, 3)`,
  ],
  [
    'another function’s n',
    'python',
    `${PRINTS}def rule(n):\n    print("-" * n)\ndef pad():\n    n = 30\ndef main():\n    n = @\n    rule(30)\n    hanoi(n, 1, 2, 3)\nmain()`,
  ],
  [
    'a wrapper',
    'python',
    `${PRINTS}def solve(width, disks):\n    hanoi(a=1, b=2, c=30, n=disks)\nsolve(30, @)`,
  ],
  [
    'a default',
    'python',
    `${PRINTS}def solve(disks=@, width=30):\n    hanoi(disks, 1, 2, 3)\nsolve()`,
  ],
  [
    'a field',
    'python',
    `${PRINTS}class Game:\n    def __init__(self, n, width):\n        self.n = n\n    def play(self):\n        hanoi(self.n, 1, 2, 3)\nGame(@, 30).play()`,
  ],
  ['a pair', 'python', `${PRINTS}n, width = @, 30\nhanoi(n, 1, 2, 3)`],
  ['a function’s result', 'python', `${PRINTS}def size():\n    return @\nhanoi(size(), 1, 2, 30)`],
  ['a small run first', 'python', `${PRINTS}hanoi(2, 1, 2, 3)\nhanoi(@, 1, 2, 3)`],
  ['the input', 'python', `${PRINTS}print("-" * 30)\nhanoi(int(input()), 1, 2, 3)`, '@\n'],
  ['a constant, with input left over', 'python', `${PRINTS}n = @\nhanoi(n, 1, 2, 3)`, '30'],
  [
    'a list and a count',
    'python',
    `${LISTS}squares = [i * i for i in range(30)]\nA = list(range(@, 0, -1))\nhanoi(@, A, [], [])`,
  ],
  [
    'a list’s length',
    'python',
    `${LISTS}A = []\nfor i in range(1, @+):\n    A.insert(0, i)\nfor i in range(30):\n    print(A)\nhanoi(len(A), A, [], [])`,
  ],
  [
    'returned moves',
    'python',
    'def h(k, a, b, c):\n    return h(k - 1, a, c, b) + [(a, c)] + h(k - 1, b, a, c) if k else []\nprint(h(@, 1, 2, 3)[:30])',
  ],
  [
    'a depth that rises',
    'python',
    'N = @\ndef go(d, a, b, c):\n    if d < N:\n        go(d + 1, a, c, b)\n        print(N - d, a, c, "-" * 30)\n        go(d + 1, b, a, c)\ngo(0, 1, 2, 3)',
  ],
  ['an index', 'python', `${PRINTS}disks = @\nhanoi(disks - 1, 1, 2, 3)`],
  [
    'a size as text',
    'javascript',
    'function h(n, a, b, c) { if (n > 0) { h(n - 1, a, c, b); h(n - 1, b, a, c) } }\nh(prompt(), 1, 2, 3)',
    '@',
  ],
  [
    'settings and Array.from',
    'javascript',
    'const config = { width: 30, disks: @ };\nconst pegs = [Array.from({ length: @ }, (_, i) => @ - i), [], []];\nconst h = (n, a, b, c) => { if (n) { h(n - 1, a, c, b); pegs[c].push(pegs[a].pop()); h(n - 1, b, a, c) } };\nconsole.log("-".repeat(30));\nh(config.disks, 0, 1, 2);',
  ],
  ['a macro', 'c', `#define N @\n#define WIDTH 30\n${C}int main() { hanoi(N, 'A', 'B', 'C'); }`],
  [
    'a rule in a loop',
    'c',
    `${C}int main() {\n  int w = 30, n = @;\n  for (int i = 0; i < 30; i++) putchar('-');\n  hanoi(n, 'A', 'B', 'C');\n}`,
  ],
  [
    'scanf over a default',
    'c',
    `${C}int main() { int n = 30; scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); }`,
    '@',
  ],
  [
    'arrays with tops',
    'c',
    'int peg[3][30], top[3] = {@, 0, 0};\nvoid h(int n, int a, int b, int c) {\n  if (!n) return;\n  h(n - 1, a, c, b);\n  peg[c][top[c]++] = peg[a][--top[a]];\n  h(n - 1, b, a, c);\n}\nint main() {\n  for (int i = 0; i < @; i++)\n    peg[0][i] = @ - i;\n  h(@, 0, 1, 2);\n}',
  ],
  [
    'cin',
    'cpp',
    `#include <iostream>\n${C}int main() { int n; std::cin >> n; hanoi(n, 'A', 'B', 'C'); }`,
    '@',
  ],
  [
    'a constructor',
    'cpp',
    `${C}struct Game {\n  int width, size;\n  Game(int w, int n) : width(w), size(n) {}\n  void play() { hanoi(size, 'A', 'B', 'C'); }\n};\nint main() {\n  Game game(30, @);\n  game.play();\n}`,
  ],
  [
    'no recursion',
    'python',
    'def hanoi(n):\n    for m in range(1, 1 << n):\n        print((m & m - 1) % 3, "-" * 30)\nhanoi(@)',
  ],
  [
    'stacks',
    'java',
    'import java.util.*;\npublic class A {\n  static void h(int n, Stack<Integer> a, Stack<Integer> b, Stack<Integer> c) {\n    if (n == 0) return;\n    h(n - 1, a, c, b);\n    c.push(a.pop());\n    h(n - 1, b, a, c);\n  }\n  public static void main(String[] x) {\n    int[] spare = new int[30];\n    Stack<Integer> s = new Stack<>(), t = new Stack<>(), u = new Stack<>();\n    for (int i = @; i > 0; i--) {\n      s.push(i);\n    }\n    h(@, s, t, u);\n  }\n}',
  ],
])('only the size is changed: %s', (_, language, source, input) =>
  expectOffer(language, source, input),
);

test('a tower that is written out is cut down with its count', async () => {
  const source = `${LISTS}hanoi(12, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], [], [])`;
  expect(offerWhileRunning(await recordStart('python', source)).source).toBe(
    `${LISTS}hanoi(3, [3, 2, 1], [], [])`,
  );
});

test.each([
  ['a size that is worked out', `${PRINTS}width = 30\nhanoi(5 * 6, 1, 2, 3)`],
  ['a small size', `${PRINTS}hanoi(10, 1, 2, 3)`],
  [
    'a large call that has returned',
    'def f(n):\n    return n and f(n - 1)\nf(30)\nwhile True:\n    x = 30',
  ],
])('nothing is offered for %s', async (_, source) => {
  expect(offerWhileRunning(await recordStart('python', source))).toBeUndefined();
});
