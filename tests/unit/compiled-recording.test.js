import { describe, expect, test } from 'vitest';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { showOnBoard } from '$lib/boards';
import { LIMITS } from '$lib/recording/limits';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { record } from '../support/engines.js';
import { FULL } from '../support/sample.js';

const FINISHED = { kind: 'finished' };

/** A whole program around functions, each on its own line, and the statements of main. */
const program = (language, functions, main) =>
  language === 'java'
    ? `import java.util.*; class M { ${functions.replace(/^(?=\w)/gm, 'static ')}\npublic static void main(String[] args) { ${main} } }`
    : `${functions}\nint main() { ${main} }`;

async function finished(language, functions, main) {
  const recording = await record(language, program(language, functions, main));
  expect(recording.ending).toEqual(FINISHED);
  return recording;
}

function variables(call, time = call.end - 1) {
  const snapshot = new Snapshot(call.recording, time);
  return Object.fromEntries(
    snapshot.variablesOf(call).map(([name, value]) => [name, textOf(value, snapshot)]),
  );
}

const repeatsIn = async (recording) =>
  (await showOnBoard(await judgeProgram(recording))).run.repeats.size;

const FIB = 'int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }';

describe.each(['c', 'cpp', 'java'])('in %s', (language) => {
  const isJava = language === 'java';
  const print = (value) =>
    isJava ? `System.out.println(${value});` : `printf("%d\\n", ${value});`;
  const array = (name, ...sizes) => {
    const brackets = sizes.map((size) => `[${size}]`).join('');
    return isJava
      ? `int${'[]'.repeat(sizes.length)} ${name} = new int${brackets};`
      : `int ${name}${brackets};`;
  };

  test('a result is set as its call returns, and later locals before their own call ends', async () => {
    const { calls } = await finished(
      language,
      'int fib(int n) { if (n < 2) return n; int a = fib(n - 1); int b; b = fib(n - 2); int total = a + b; return total; }',
      'fib(4);',
    );
    const [, outer] = calls;
    expect(outer.calls.map(({ settled }) => variables(outer, settled))).toEqual([
      { n: '4', a: '2' },
      { n: '4', a: '2', b: '1' },
    ]);
    expect(variables(outer)).toEqual({ n: '4', a: '2', b: '1', total: '3' });
  });

  test('each statement, loop test and loop step has its line, and a loop’s variable ends with it', async () => {
    const recording = await finished(
      language,
      'void f() {\n int a = 0, b = 1;\n for (int i = 0;\n i < 2;\n i++)\n continue;\n}',
      'f();',
    );
    expect(recording.lines.lines).toEqual([8, 2, 3, 4, 6, 5, 4, 6, 5, 4]);
    expect(variables(recording.calls[1])).toEqual({ a: '0', b: '1' });
  });

  test('a call knows where it is written', async () => {
    const { calls, program } = await finished(
      language,
      '/* 汉😀 */\nint f(int n) { return n; }',
      'int a = 1; if (f( (a) - 1 ) < 1) a = (f(a<2 ? 1 : 0)) +\n f(\nf(3));',
    );
    expect(calls.slice(1).map(({ from, to }) => program.source.slice(from, to))).toEqual([
      'f( (a) - 1 )',
      'f(a<2 ? 1 : 0)',
      'f(3)',
      'f(\nf(3))',
    ]);
  });

  test('a call repeats another only if the globals that it reads are the same too', async () => {
    const queens = `${array('board', 5)}
int safe(int row, int column) { for (int r = 0; r < row; r++) { int d = board[r] - column; if (d == 0 || d == row - r || d == r - row) return 0; } return 1; }
int place(int row) { if (row == 5) return 1; int ways = 0; for (int c = 0; c < 5; c++) if (safe(row, c) == 1) { board[row] = c; ways += place(row + 1); } return ways; }`;
    // Main's own variable of that name must not be taken for the global.
    for (const own of ['', 'int board = 0;']) {
      const recording = await finished(language, queens, own + print('place(0)'));
      expect([recording.output, await repeatsIn(recording)]).toEqual(['10\n', 0]);
    }
    // Of the 15 calls, 6 have an argument that is new.
    expect(await repeatsIn(await finished(language, FIB, 'fib(5);'))).toBe(9);
  });

  test('merge sort of ten times the items takes at most twenty times the bytes', async () => {
    const bytesFor = async (count) => {
      const { cuts, batches } = await finished(
        language,
        `${array('a', count)}
void order(int low, int high) { if (high - low < 2) return; int mid = (low + high) / 2; order(low, mid); order(mid, high);
 ${array('merged', 'high - low')} int i = low, j = mid, k = 0;
 while (k < high - low) if (j == high || i < mid && a[i] <= a[j]) merged[k++] = a[i++]; else merged[k++] = a[j++];
 for (k = low; k < high; k++) a[k] = merged[k - low]; }`,
        `for (int i = 0; i < ${count}; i++) a[i] = i * 7919 % 1009; order(0, ${count});`,
      );
      expect(cuts.calls).toBe(Infinity);
      return batches.join('').length;
    };
    expect((await bytesFor(1000)) / (await bytesFor(100))).toBeLessThan(20);
  });

  test('huge arrays leave the budget to the rest', async () => {
    const { calls, batches } = await finished(
      language,
      `${array('big', 1_000_000)}\n${array('dp', 1001, 1001)}\n${array('small', 2)}`,
      'big[5] = dp[1000][3] = small[1] = 7;',
    );
    expect(variables(calls[0])).toMatchObject({ big: '…', small: '[0, 7]' });
    expect(batches.join('').length).toBeLessThan(200_000);
  });

  test('the whole depth can be used from far inside loops and expressions', async () => {
    const call = `${'same(0 + -(-('.repeat(10)}down(n - 1)${')))'.repeat(10)}`;
    const loops = [...'abcdefghij'].map((i) => `for (int ${i} = 0; ${i} < 1; ${i}++) { if (n > 0)`);
    const functions = `int same(int n) { return n; }
int down(int n) { int sum = 1; ${loops.join(' ')} switch (1) { case 1: sum += n > 0 && n < 999 ? ${call} : 0; } ${'}'.repeat(10)} return sum; }`;
    const run = (depth) =>
      record(language, program(language, functions, print(`down(${depth - 1})`)));
    expect(await run(LIMITS.depth)).toMatchObject({ ending: FINISHED, output: '500\n' });
    expect((await run(LIMITS.depth + 1)).ending).toEqual({ kind: 'limit', limit: 'depth' });
  });
});

test.runIf(FULL)(
  'past both budgets a program still gets to its answer, or to the depth limit',
  async () => {
    const source = `${FIB} int main() { printf("%d\\n", fib(25)); down(); }`;
    const { output, ending, cuts } = await record('c', `void down() { down(); } ${source}`);
    expect([output, ending]).toEqual(['75025\n', { kind: 'limit', limit: 'depth' }]);
    expect(cuts.output).toBeLessThan(Infinity);
  },
);

test.each([
  ['c', 'int n; int a[3]; a[1] = 5;', { a: '[?, 5, ?]' }],
  ['c', 'int n = 1, *p = &n; *p = 2;', { n: '2', p: '→2' }],
  ['c', 'int a[3] = {1, 2, 3}, *p = a + 1;', { a: '[1, 2, 3]', p: '[2, 3]' }],
  ['c', 'char *s = "né", c = 200;', { s: '"né"', c: "'È'" }],
  ['c', 'int *p = calloc(2, 4), *q = p; free(p); p = q;', { p: '?', q: '[?, ?]' }],
  ['c', 'struct P *p = calloc(1, sizeof *p); free(p);', { p: '{x=?, y=?}' }],
  [
    'c',
    'struct P a[2] = {{1, 2}, {3, 4}}, *all = a, *one = &a[0]; int *y = &a[1].y;',
    { a: '[{x=1, y=2}, {x=3, y=4}]', all: '[{x=1, y=2}, {x=3, y=4}]', one: '{x=1, y=2}', y: '→4' },
  ],
  [
    'c',
    'unsigned long n = -1; double d = 1 / 0.0, z = -0.0; float f = 0.1f;',
    { n: '18446744073709551615', d: 'inf', z: '-0.0', f: '0.1' },
  ],
  ['cpp', 'int a[2] = {1, 2}; int &r = a[1]; a[1] = 9;', { a: '[1, 9]', r: '9' }],
  [
    'cpp',
    'map<string, int> m; int &r = m["b"]; m["a"] = 1; r = 2;',
    { m: '{"a": 1, "b": 2}', r: '2' },
  ],
  [
    'cpp',
    "set<char> s = {'b', 'a'}; pair<int, bool> p(1, true);",
    { s: "{'a', 'b'}", p: '[1, true]' },
  ],
  ['cpp', 'string s = "a"; string t = s.append("b"); t += "c";', { s: '"ab"', t: '"abc"' }],
  [
    'cpp',
    'P a = {1, 2}, b = {3, 4}, *p = &a; swap(a, b);',
    { a: '{x=3, y=4}', b: '{x=1, y=2}', p: '{x=3, y=4}' },
  ],
  ['cpp', 'string s; s.erase(0, 1); s += "ab"; s[1] = 99; s.erase(0, 9); s += "d";', { s: '"d"' }],
  ['cpp', 'vector<int> v; v.resize(1000000); v[9] = 1;', { v: '[…]' }],
  [
    'java',
    'P p = new P(); List<P> kids = p.kids; kids.add(p);',
    { args: '[]', p: '{kids=[…]}', kids: '[{kids=…}]' },
  ],
  [
    'java',
    'double d = 2; long n = Long.MAX_VALUE; Scanner in = new Scanner("");',
    { args: '[]', d: '2.0', n: '9223372036854775807', in: '<Scanner>' },
  ],
  ['java', 'int n = 1; int[][] a = new int[2][n++];', { args: '[]', n: '2', a: '[[0], [0]]' }],
])('in %s, %s leaves its variables true', async (language, main, expected) => {
  const types =
    language === 'java'
      ? 'class P { List<P> kids = new ArrayList<>(); }'
      : 'struct P { int x, y; };';
  expect(variables((await finished(language, types, main)).calls[0])).toEqual(expected);
});

test('a change through a reference reaches its owner, and every reference on the way', async () => {
  const { calls } = await finished(
    'cpp',
    'void count(int n, int &total) { if (n) count(n - 1, total); else total = 7; }',
    'int sum = 0; count(1, sum);',
  );
  expect(calls.map((call) => variables(call, calls[2].end - 1))).toEqual([
    { sum: '7' },
    { n: '1', total: '7' },
    { n: '0', total: '7' },
  ]);
});

test('globals and statics are main’s, and say whose they are where a name is taken', async () => {
  const { calls, definitions } = await finished(
    'c',
    'enum { A, B }; const int N = 3; int n = 1;\nvoid f() { static int calls, n; calls++; n += N; }\nvoid g() { n++; f(); }',
    'int n = 5; g(); g();',
  );
  expect(variables(calls[0])).toEqual({ N: '3', '::n': '3', 'f::n': '6', calls: '2', n: '5' });
  expect(definitions.map(({ uses }) => uses)).toEqual([['calls', 'f::n'], ['::n', 'f'], ['g']]);
});

test('a call that a macro writes has no range', async () => {
  const { calls, program } = await finished(
    'c',
    '#define N 2\n#define TWICE(x) f(x)\nint f(int n) { return n; }',
    'TWICE(1); f(N);',
  );
  const [, byMacro, { from, to }] = calls;
  expect([byMacro.from, program.source.slice(from, to)]).toEqual([undefined, 'f(N)']);
});

test('looking at an object calls none of its methods, and a method’s object comes first', async () => {
  const { calls } = await finished(
    'java',
    'class P { P(int n) {} public String toString() { return "p"; } }',
    'P p = new P(1);',
  );
  expect(calls.map((call) => call.arguments.map(([name]) => name))).toEqual([[], ['this', 'n']]);
});

/** A statement inside ten loops, which runs it once if the test holds. */
const buried = (test, statement) =>
  `${[...'abcdefghij'].map((i) => `for (int ${i} = 0; ${i} < 1; ${i}++) { if (${test})`).join(' ')} ${statement} ${'}'.repeat(10)}`;

test.each([
  '"" + next',
  'String.valueOf(List.of(next))',
  'String.format("%s", next)',
  'Arrays.deepToString(new P[][] {{next}})',
])('the whole depth can be used by a toString that returns %s', async (text) => {
  const { calls } = await finished(
    'java',
    `class P { P next; public String toString() { ${buried('next != null', `return ${text};`)} return ""; } }`,
    'P p = null; for (int i = 0; i < 500; i++) { P q = new P(); q.next = p; p = q; } p.toString();',
  );
  expect(calls.at(-1).level).toBe(501);
});

test.each([
  'new P;',
  'new P[1];',
  'P local;',
  'P row[1][1];',
  'vector<P> items(1);',
  'deque<P> items; items.resize(1);',
  'map<int, P> items; items[0];',
  'pair<int, P> both;',
  'vector<pair<int, P>> items(1);',
  'P row[1] = {};',
  'struct Box { int n; P p; }; Box box = {1};',
  'struct Box { P p[1]; }; unordered_map<int, Box> items; items[0];',
])('the whole depth, and no more, can be used by a constructor that has %s', async (statement) => {
  const functions = (depth) =>
    `int made; struct P { P(); }; P::P() { made++; ${buried(`made < ${depth}`, `{ ${statement} }`)} }`;
  const { calls } = await finished('cpp', functions(500), 'P first;');
  expect(calls.at(-1).level).toBe(501);
  const { ending } = await record('cpp', program('cpp', functions(501), 'P first;'));
  expect(ending).toEqual({ kind: 'limit', limit: 'depth' });
});

test('a constructor may add to the map that is making its object', async () => {
  const { output } = await finished(
    'cpp',
    'int left = 3; struct P { int n; P(); }; map<int, P> all; P::P() { n = left--; if (left) all[left]; }',
    'all[3]; for (auto &item : all) cout << item.first << item.second.n;',
  );
  expect(output).toBe('112233');
});

test.each([
  ['c', 'fprintf(stderr, "é%d", 1); fputc(33, stderr);'],
  ['cpp', 'cerr << "é" << 1 << \'!\';'],
  ['java', 'System.err.print("é" + 1 + "!");'],
])('in %s, standard error is kept apart', async (language, main) => {
  expect(await finished(language, '', main)).toMatchObject({ output: '', errorOutput: 'é1!' });
});
