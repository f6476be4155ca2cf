import { describe, expect, test } from 'vitest';
import { offerFor } from '$lib/hanoi/programs/offer';
import { runProgram } from '../support/engines.js';

const offerOf = async (language, source) => offerFor(await runProgram(language, source));

/** The offered program runs to its end, and prints what was worked out here beforehand. */
async function expectOffer(language, subject, output, source) {
  const offer = await offerOf(language, source);
  expect(offer).toMatchObject({ kind: 'call', subject });
  const report = await runProgram(language, offer.source);
  expect([report.ending, report.recording.output.trim()]).toEqual([{ kind: 'finished' }, output]);
  expect(offerFor(report)).toBeUndefined();
}

const fib = (docstring) => `def fib(n):
    """${docstring.replaceAll('\n', '\n    ')}"""
    return n if n < 2 else fib(n - 1) + fib(n - 2)
`;
const java = (methods) => `class Main {\n${methods}\n}\n`;

describe('a doctest gives the call', () => {
  test.each([
    ['fib(6)', '8', fib('Fibonacci.\n\n>>> fib(6)\n8\n>>> fib(7)\n13\n')],
    ['fib(6)', '8', fib('>>> fib(6)')],
    ['fib(6)', '8', fib('\n>>> fib(6)\n8\n').replaceAll('\n', '\r\n')],
    ['fib(5)', '5', fib('\n>>> from maths import fib\n>>> fib(5)  # doctest: +SKIP\n5\n')],
    ['fib(4)', '3', fib('\n>>> fib("a")\nTraceback (most recent call last):\n>>> fib(4)\n3\n')],
    ['print(fib(4))', '3', fib('\n>>> print(fib(4))\n3\n')],
    ['[fib(n) for n in range(4)]', '[0, 1, 1, 2]', fib('\n>>> [fib(n) for n in range(4)]\n')],
    [
      'for n in (3, 4): print(fib(n))',
      '2\n3',
      fib('\n>>> for n in (3, 4):\n...     print(fib(n))\n'),
    ],
    ['fib(7)', '13', `# >>> fib(7)\n# 13\n${fib('Fibonacci.')}`],
    [
      'chain.size()',
      '2',
      `class Link:
    def __init__(self, rest):
        self.rest = rest
    def size(self):
        '''
        >>> last = Link(None)
        >>> chain = Link(last)
        >>> chain.size()
        2
        '''
        return 1 + (self.rest.size() if self.rest else 0)`,
    ],
    [
      "backwards('abc')",
      'cba',
      `def backwards(s):
    """
    >>> backwards('abc')
    'cba'
    """
    def go(i):
        return go(i + 1) + s[i] if i < len(s) else ''
    return go(0)`,
    ],
  ])('%s', (...offer) => expectOffer('python', ...offer));
});

describe('a comment gives the call', () => {
  const js = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }';
  const c = 'int sum(int a[], int n) {\n  return n ? a[0] + sum(a + 1, n - 1) : 0;\n}';
  test.each([
    ['python', 'fib(6)', '8', fib("It's slow, e.g. fib(6) makes 25 calls.")],
    ['python', 'fib(n=6)', '8', fib('例如 fib(n=6)')],
    ['python', 'fib(3)', '2', fib('Calls itself, e.g. fib(n - 1) or fib(...).')],
    ['python', 'fib(3)', '2', fib('The base case is fib(0).')],
    ['javascript', 'fib(7)', '13', `/**\n * @example\n * fib(7); // 13\n */\n${js}`],
    ['javascript', 'fib(6)', '8', `// For example:\n//   fib(6) => 8\n${js}`],
    ['c', 'sum({1, 2, 3}, 3)', '6', `/* e.g. sum([1, 2, 3], 3) is 6 */\n${c}`],
    ['c', 'sum({5, 2, 8, 1}, 4)', '16', `/* e.g. sum(1, 2) */\n${c}`],
    [
      'java',
      'count("banana")',
      '6',
      java(`// Example: count("banana") gives 6.
static int count(String s) { return s.isEmpty() ? 0 : 1 + count(s.substring(1)); }`),
    ],
  ])('in %s, %s', expectOffer);
});

describe('arguments are guessed', () => {
  test.each([
    ['total([5, 2, 8, 1])', '16', 'def total(a):\n    return a[0] + total(a[1:]) if a else 0'],
    ['rev("level")', 'level', 'def rev(x):\n    return x if x == "" else rev(x[1:]) + x[0]'],
    ['size("level")', '5', 'def size(x: str) -> int:\n    return 1 + size(x[1:]) if x else 0'],
    ['gcd(48, 18)', '6', 'def gcd(a, b):\n    return gcd(b, a % b) if b else a'],
    ['digits(1234)', '10', 'def digits(n):\n    return n and n % 10 + digits(n // 10)'],
    ['fact(3, 1)', '6', 'def fact(n, acc):\n    return fact(n - 1, n * acc) if n else acc'],
    ['fact(3)', '6', 'def fact(n, acc=1):\n    return fact(n - 1, n * acc) if n else acc'],
    [
      'down(3)',
      '[3, 2, 1]',
      'def down(n):\n    if n:\n        yield n\n        yield from down(n - 1)',
    ],
    [
      'show(3)',
      '1\n2\n3',
      'def show(n):\n    """We return nothing."""\n    if n:\n        show(n - 1)\n        print(n)',
    ],
    [
      'even(3)',
      'False',
      'def even(n):\n    return n == 0 or odd(n - 1)\ndef odd(n):\n    return n != 0 and even(n - 1)',
    ],
    [
      'sort([5, 2, 8, 1], 0, 3)',
      '[1, 2, 5, 8]',
      `def sort(a, lo, hi):
    if lo < hi:
        mid = (lo + hi) // 2
        sort(a, lo, mid)
        sort(a, mid + 1, hi)
        a[lo:hi + 1] = sorted(a[lo:hi + 1])
        if hi - lo == 3: print(a)`,
    ],
    [
      'add([5, 2, 8, 1], 0, 4)',
      '16',
      `def add(a, start, stop):
    if stop - start == 1: return a[start]
    mid = (start + stop) // 2
    return add(a, start, mid) + add(a, mid, stop)`,
    ],
    [
      'search([1, 2, 5, 8], 5, 0, 3)',
      '2',
      `def search(a, x, low, high):
    mid = (low + high) // 2
    if a[mid] == x: return mid
    return search(a, x, mid + 1, high) if a[mid] < x else search(a, x, low, mid - 1)`,
    ],
    [
      'deep([5, [2, 8], 1])',
      '16',
      'def deep(a):\n    return sum(deep(x) if isinstance(x, list) else x for x in a)',
    ],
    [
      'largest([5, 2, 8, 1])',
      '8',
      `def largest(a):
    def upto(i):
        return max(a[i], upto(i - 1)) if i else a[0]
    return upto(len(a) - 1)`,
    ],
  ])('in Python, %s', (...offer) => expectOffer('python', ...offer));

  test.each([
    [
      'javascript',
      'sum([5, 2, 8, 1], 0)',
      '16',
      'const sum = (a, i) => i < a.length ? a[i] + sum(a, i + 1) : 0;',
    ],
    ['javascript', 'fact(3)', '6', 'const fact = n => n ? n * fact(n - 1) : 1;'],
    ['javascript', 'f(3)', '6', 'class M {\n  static f(n) { return n ? n * M.f(n - 1) : 1; }\n}'],
    [
      'javascript',
      'count("level", "e")',
      '2',
      'function count(str, ch) {\n  return str ? (str[0] === ch) + count(str.slice(1), ch) : 0;\n}',
    ],
    ['c', 'half(3)', '0.125', 'double half(int n) {\n  return n ? half(n - 1) / 2 : 1;\n}'],
    [
      'c',
      'flip("level", 0, 4)',
      'le',
      `void flip(char *s, int l, int r) {
  if (l >= r) return;
  char c = s[l]; s[l] = s[r]; s[r] = c;
  putchar(c);
  flip(s, l + 1, r - 1);
}
int main(void) {
}`,
    ],
    [
      'cpp',
      'last({5, 2, 8, 1}, 3)',
      '8',
      `#include <vector>
int last(const std::vector<int>& v, int n) {
  return n == 0 ? v[0] : std::max(v[n], last(v, n - 1));
}`,
    ],
    [
      'cpp',
      'same("level", 0, 4)',
      '1',
      `using namespace std;
bool same(string &s, int lo, int hi) {
  return lo >= hi || (s[lo] == s[hi] && same(s, lo + 1, hi - 1));
}`,
    ],
    [
      'java',
      'sum({5, 2, 8, 1}, 4)',
      '16',
      java('int sum(int[] a, int n) { return n == 0 ? 0 : a[n - 1] + sum(a, n - 1); }'),
    ],
    [
      'java',
      'sum({5, 2, 8, 1}, 0)',
      '16',
      `import java.util.List;\n${java(`static int sum(List<Integer> a, int i) {
  return i == a.size() ? 0 : a.get(i) + sum(a, i + 1);
}`)}`,
    ],
  ])('in %s, %s', expectOffer);
});

test.each([
  ['a tree', 'python', 'def size(t):\n    return 1 + size(t.left) + size(t.right) if t else 0'],
  ['a table', 'python', 'def go(g, r, c):\n    if g[r][c]: go(g, r + 1, c)'],
  ['a graph', 'python', 'def dfs(g, u):\n    for v in g[u]: dfs(g, v)'],
  ['a function', 'python', 'def rep(f, n):\n    return f(rep(f, n - 1)) if n else 0'],
  ['no recursion', 'python', 'def twice(n):\n    return 2 * n'],
  ['a call that is there', 'python', `${fib('>>> fib(6)')}fib(1)`],
  [
    'an object that needs arguments',
    'python',
    'class A:\n    def __init__(self, x): pass\n    def f(self, n):\n        return n and self.f(n - 1)',
  ],
  ['an object’s member', 'javascript', 'const m = {\n  f(n) { return n && this.f(n - 1); },\n};'],
  [
    'a node',
    'c',
    'struct N { struct N *next; };\nint f(struct N *p) { return p ? f(p->next) : 0; }',
  ],
  ['a result’s pointer', 'c', 'void f(int n, int *out) { if (n) f(n - 1, out); *out += n; }'],
  ['a table', 'java', java('static void f(int[][] g, int r) { if (r > 0) f(g, r - 1); }')],
])('nothing is offered for %s, in %s', async (_, language, source) => {
  expect(await offerOf(language, source)).toBeUndefined();
});
