import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textWidth } from '$lib/player/layout/text';
import { boardOf, play, stopsOf } from '../support/boards.js';

const open = (language, source, settings) => play(language, source, { depth: 'all', ...settings });
const inC = (code, call) => `${code}\nint main() { ${call}; }`;
const inJava = (code, call) =>
  `import java.util.*;\nclass Main {\n${code}\npublic static void main(String[] args) { ${call}; } }`;

async function linesOf(language, source) {
  const playback = await open(language, source, { board: 'unfolding' });
  const values = Array.from(stopsOf(playback), () => boardOf(playback)?.value);
  return values.filter((value, index) => value !== values[index - 1]).join(' → ');
}

test.each([
  [
    'python',
    'def f(n):\n    if n == 1:\n        return 1\n    smaller = f(n - 1)\n    result = n * smaller\n    return result\nf(3)',
    'f(3) → 3 * f(2) → 3 * (2 * f(1)) → 3 * (2 * 1) → 3 * 2 → 6',
  ],
  [
    'javascript',
    'const f = n => n < 2 ? n : f(n - 1) + f(n - 2);\nf(3)',
    'f(3) → f(2) + f(1) → (f(1) + f(0)) + f(1) → (1 + f(0)) + f(1) → (1 + 0) + f(1) → 1 + f(1) → 1 + 1 → 2',
  ],
  [
    'c',
    inC(
      'int A(int m, int n) {\n if (!m) return n + 1;\n if (!n) return A(m - 1, 1);\n return A(m - 1, A(m, n - 1));\n}',
      'A(1, 1)',
    ),
    'A(1, 1) → A(0, A(1, 0)) → A(0, A(0, 1)) → A(0, 2) → 3',
  ],
  [
    'cpp',
    inC('int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }', 'gcd(18, 12)'),
    'gcd(18, 12) → gcd(12, 6) → gcd(6, 0) → 6',
  ],
  [
    'java',
    inJava(
      'static int p(int x, int n) {\n if (n == 1) return x;\n int half = p(x, n / 2);\n half *= half;\n if (n % 2 == 1) half *= x;\n return half;\n}',
      'p(3, 5)',
    ),
    'p(3, 5) → p(3, 2)² * 3 → (p(3, 1)²)² * 3 → (3 * 3)² * 3 → 9 * 9 * 3 → 243',
  ],
  [
    'java',
    inJava(
      'static String r(String s) { return s.isEmpty() ? s : r(s.substring(1)) + s.charAt(0); }',
      'r("ab")',
    ),
    `r("ab") → r("b") + 'a' → (r("") + 'b') + 'a' → ("" + 'b') + 'a' → "b" + 'a' → "ba"`,
  ],
  [
    'javascript',
    'function b(n) { return n < 2 ? `${n}` : `${b(n >> 1)}${n % 2}`; }\nb(2)',
    "b(2) → b(1) + '0' → '1' + '0' → '10'",
  ],
  [
    'java',
    inJava(
      'static Map<Integer, Long> memo = new HashMap<>();\nstatic long f(int n) {\n if (n == 0) return 1;\n if (!memo.containsKey(n)) memo.put(n, f(n - 1) + f(n - 1));\n return memo.get(n);\n}',
      'f(1)',
    ),
    'f(1) → f(0) + f(0) → 1 + f(0) → 1 + 1 → 2',
  ],
  [
    'python',
    'from functools import cache\n@cache\ndef f(n):\n    return 1 if n == 0 else f(n - 1) + f(n - 1)\nf(1)',
    'f(1) → f(0) + f(0) → 1 + f(0) → 2',
  ],
  [
    'python',
    'def even(n):\n    return n == 0 or not odd(n)\ndef odd(n):\n    return even(n - 1)\neven(2)',
    'even(2) → not odd(2) → not even(1) → not (not odd(1)) → not (not even(0)) → not (not True) → not False → True',
  ],
  [
    'python',
    'def c(n):\n    if n == 0: return 1\n    total = 0\n    for i in range(n):\n        total += c(i) * c(n - 1 - i)\n    return total\nc(1)',
    'c(1) → 0 + c(0) * c(0) → 0 + 1 * c(0) → 0 + 1 * 1 → 1',
  ],
  [
    'c',
    inC('double h(int n) { return n == 2 ? 1.5 : 1.0 / n + h(n - 1); }', 'h(3)'),
    `h(3) → 1.0 / 3 + h(2) → 1.0 / 3 + 1.5 → ${1 / 3 + 1.5}`,
  ],
  // An error ends the run with the work still waiting.
  ['python', 'def f(n):\n    return 6 // n + f(n - 1)\nf(2)', 'f(2) → 3 + f(1) → 3 + (6 + f(0))'],
])('in %s, %j unfolds', async (language, source, lines) => {
  expect(await linesOf(language, source)).toBe(lines);
});

test.each([
  ['returns nothing', 'def f(n):\n    if n:\n        return f(n - 1)\nf(2)'],
  ['calls from a comprehension', 'def f(n):\n    return 1 + sum(f(i) for i in range(n))\nf(2)'],
  ['drops an answer', 'def f(n):\n    if n == 0: return 0\n    f(n - 1)\n    return n\nf(2)'],
  [
    'uses what cannot be checked',
    'def f(n):\n    return "a b" if n == 0 else f(n - 1).title()\nf(2)',
  ],
  ['takes a list', 'def f(a):\n    return a[0] + f(a[1:]) if a else 0\nf([1, 2])'],
])('a function that %s is not unfolded unasked', async (_, source) => {
  expect(boardOf(await open('python', source))?.kind).not.toBe('unfolding');
});

test('a trusted call becomes its answer in one step, and its size is the argument that shrinks', async () => {
  const playback = await open(
    'python',
    'def f(x, n):\n    return x * f(x, n - 1) if n else 1\nf(3, 4)',
  );
  playback.step();
  expect(boardOf(playback)).toEqual({
    kind: 'unfolding',
    name: null,
    value: '3 * f(3, 3)',
    part: [4, 11],
  });
  expect(playback.moment.stack.at(-1).call.size).toBe(3);
  playback.stepOver();
  expect(boardOf(playback)).toMatchObject({ value: '3 * (3 * 9)', part: [5, 10] });
  const shapes = playback.data.draw(playback.scene, { width: 600, height: 300 });
  expect(shapes.filter(({ kind }) => kind === 'bundle')).toHaveLength(1);
  expect(shapes.filter(({ tone }) => tone === 'faint').map(({ text }) => text)).toEqual([
    '3 * 27',
    '81',
  ]);
});

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('n', '2', '(1 - n)', 'f(n - 1)', 'f(n - 2)', 'kept'),
    fc
      .tuple(tie('expression'), fc.constantFrom(' + ', ' - ', ' * '), tie('expression'))
      .map((parts) => parts.join('')),
    fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `(${a} - ${b})`),
  ),
}));

const PROGRAMS = {
  python: (body) =>
    `def f(n):\n    if n < 2:\n        return n - 1\n    kept = f(n - 1)\n    return ${body}\nprint(f(3))`,
  javascript: (body) =>
    `function f(n) {\n if (n < 2) return n - 1;\n const kept = f(n - 1);\n return ${body};\n}\nconsole.log(f(3))`,
  c: (body) =>
    inC(
      `#include <stdio.h>\nlong long f(int n) {\n if (n < 2) return n - 1;\n long long kept = f(n - 1);\n return ${body};\n}`,
      'printf("%lld", f(3))',
    ),
};

test.each(Object.keys(PROGRAMS))(
  'in %s, the expression is worth what is printed at every stop, opened or trusted',
  async (language) => {
    const property = fc.asyncProperty(
      expression,
      expression,
      fc.infiniteStream(fc.boolean()),
      async (a, b, trusts) => {
        const body = `${a} - kept * ${b}`;
        const playback = await open(language, PROGRAMS[language](body));
        const f = new Function(
          `const f = (n) => { if (n < 2) return n - 1; const kept = f(n - 1); return ${body}; }; return f;`,
        )();
        const worth = (text) => new Function('f', `return ${text.replaceAll('²', '**2')} + 0`)(f);
        for (; !playback.atEnd; trusts.next().value ? playback.stepOver() : playback.step()) {
          const { value, part } = boardOf(playback);
          expect(worth(value), value).toBe(Number(playback.run.recording.output) + 0);
          const n = playback.scene.stack.at(-1).argument('n');
          if (n !== undefined) expect(worth(value.slice(...part)), value).toBe(f(n) + 0);
        }
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 20 });
  },
);

test.each([
  'const f = (n) => n ? n + f(n - 1) : 0;\nf(60)',
  'const fibonacci = (n) => n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);\nfibonacci(7)',
  "const f = (s, n) => n ? f(s, n - 1) + s : s;\nf('汉字'.repeat(9), 6)",
])('the shapes of %j are few, and stay inside the panel', async (source) => {
  const playback = await open('javascript', source);
  const outside = [];
  for (const { data, scene } of stopsOf(playback)) {
    for (const [width, height] of [
      [340, 170],
      [420, 300],
      [900, 500],
    ]) {
      const shapes = data.draw(scene, { width, height });
      expect(new Set(shapes.map(({ key }) => key)).size).toBe(shapes.length);
      expect(shapes.length).toBeLessThan(40);
      for (const shape of shapes.filter(({ kind }) => kind !== 'path')) {
        const { x, y, text, fontSize = 14, isCode } = shape;
        const ems = isCode && [...text].reduce((all, sign) => all + (sign > '\u2e80' ? 1 : 0.6), 0);
        const right = x + (shape.width ?? (isCode ? ems * fontSize : textWidth(text)));
        const bottom = y + (shape.height ?? fontSize / 2);
        if (fontSize < 14 || x < 0 || y < 0 || right > width || bottom > height)
          outside.push(shape);
      }
    }
  }
  expect(outside).toEqual([]);
});
