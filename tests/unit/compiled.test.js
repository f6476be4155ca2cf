import { randomLcg } from 'd3';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { programOf } from '$lib/hanoi/listings/program';
import { SOLVERS } from '$lib/hanoi/solvers';
import { PROGRAM_LANGUAGES } from '$lib/recording/events';
import { play } from '../support/boards.js';
import { programsIn, secondYear } from '../support/corpus.js';
import { record, runProgram } from '../support/engines.js';
import { GENERATED, randomProgram } from '../support/random-programs.js';
import { moveLines, pairsOf } from '../support/reference.js';
import { FULL, sample } from '../support/sample.js';

test.each(GENERATED)(
  'generated $language program $seed prints what the real compiler’s does',
  async ({ language, seed, file }) => {
    const source = randomProgram(language, seed);
    const { ending, recording } = await runProgram(language, source);
    expect(ending, source.split('\n')[ending.line - 1]).toEqual({ kind: 'finished' });
    expect(recording.output.split('\n')).toEqual(readFileSync(file, 'utf8').split('\n'));
  },
);

const listings = SOLVERS.flatMap((solver) =>
  PROGRAM_LANGUAGES.filter((code) => code in solver.sources).map((code) => ({ solver, code })),
);

test.each(listings)('the $solver.name listing in $code runs', async ({ solver, code }) => {
  const [[source, target], pegs] = [pairsOf(solver.name)[0], [...'ABCD'].slice(0, solver.pegCount)];
  const { recording } = await runProgram(
    code,
    programOf(solver, { n: 3, source, target }, { code, order: 'target-spare', pegs }),
  );
  expect(recording.output.trim().split('\n')).toEqual(
    moveLines(solver.name, 3, source, target, pegs),
  );
});

/** Line 1 has a function `f(int)`, and the given lines follow, inside main. */
const inMain = (language, lines) =>
  language === 'java'
    ? `import java.util.*; class M { static int f(int n) { return n; } public static void main(String[] a) {\nSystem.out.print("x");\n${lines}\n} }`
    : `int f(int n) { return n; } int main() {\nprintf("x");\n${lines}\n}`;

test.each([
  ['c', 'int a = 1\nint b;', /missing|Syntax/],
  ['c', 'total = 1;', /“total” has not been declared/],
  ['cpp', 'memo[1] = 1;', /“memo” has not been declared/],
  ['c', 'struct N { int val, next; } n; n.value = 1;', /Its fields are: val, next/],
  ['c', 'f(1, 2);', /takes \(int\), and is given \(int, int\)/],
  ['c', 'f("A");', /takes \(int\), and is given \(char\[\]\)/],
  ['c', 'printf(“hi”);', /typographic quote/],
  ['c', 'f（1）;', /full-width/],
  ['c', 'int\u00a0a;', /non-breaking/],
  ['cpp', 'const int n = 1; n = 2;', /constant/],
  ['cpp', 'string s = "a"; int n = s;', /string, where int is needed/],
  ['cpp', 'string s; s = s - "a";', /- does not work on string/],
  ['cpp', 'cout >> "a";', /arrows point the wrong way/],
  ['java', 'System.out.printLn(1);', /Is “println” meant/],
  ['java', 'f(a.length());', /Write \.length/],
  ['java', 'f(1) + 1;', /does nothing with it/],
  ['java', 'BufferedReader in;', /import java.io.BufferedReader/],
  ['java', 'int n = 2.5;', /double, where int is needed/],
  ['java', 'if (1) f(1);', /int, where boolean is needed/],
  ['java', 'f();', /is given \(\)/],
  ['java', 'Sting s;', /“Sting” has not been declared/],
])('in %s, %j is an error before anything runs', async (language, line, message) => {
  const { ending, recording } = await runProgram(language, inMain(language, line));
  expect([ending, recording.output]).toEqual([
    { kind: 'error', line: 3, message: expect.stringMatching(message) },
    '',
  ]);
});

test.each([
  ['c', 'int n; f(n);', /“n” is read before/],
  ['c', 'int a[2] = {1, 2}; f(a[2]);', /Index 2 is out of range/],
  ['c', 'int *p = NULL; f(*p);', /null pointer/],
  ['c', 'f(1 / f(0));', /divides by zero/],
  ['c', 'int *p = malloc(4); free(p); *p = 1;', /freed/],
  ['c', 'printf("%d", pow(2, 3));', /%d does not print double/],
  ['c', 'int n = 0; scanf("%d", n);', /Is & missing/],
  ['c', 'int n; scanf("%d", n);', /Is & missing/],
  ['c', 'int n; scanf("%d", &n); f(n);', /more input/],
  ['c', 'char *s = "ab"; s[0] = 0;', /cannot be changed/],
  ['java', 'List.of(1).add(2);', /UnsupportedOperationException/],
  ['cpp', 'map<int, int> m{{1, 2}}; auto at = m.begin(); m.erase(at); ++at;', /has been erased/],
  ['cpp', 'auto p = make_unique<int>(1); auto q = move(p); f(*p);', /null pointer/],
  ['cpp', 'queue<int> q; q.push(1); q.push(2); int &x = q.front(); q.pop(); f(x);', /erased/],
  ['cpp', 'stack<int> s; s.pop();', /empty/],
  ['cpp', 'throw runtime_error("no");', /runtime_error.*no/],
  ['java', 'String[] all = (String[]) new Object[1];', /ClassCastException/],
  ['java', 'f(1 / f(0));', /ArithmeticException: \/ by zero/],
  ['java', 'int[] b = null; f(b.length);', /NullPointerException/],
  ['java', 'new Stack<Integer>().pop();', /java.util.EmptyStackException/],
])('in %s, %j stops at its line, with the run so far', async (language, line, message) => {
  const { ending, recording } = await runProgram(language, inMain(language, line));
  expect([ending, recording.output]).toEqual([
    { kind: 'error', line: 3, message: expect.stringMatching(message) },
    'x',
  ]);
});

test.each([
  ['c', 'goto in; { in: ; }', /jump to a label/],
  ['c', 'int i = 0; f(i + ++i);', /reading and changing “i”/],
  ['c', 'int i = 0; printf("%d%d", i++, i);', /reading and changing “i”/],
  ['c', 'fopen("a", "r");', /fopen/],
  ['cpp', 'std::variant<int, char> either;', /variant/],
  ['java', 'new java.math.BigDecimal(1);', /BigDecimal/],
  ['c', 'union { int i; float f; } u; u.i = 1; f(u.f);', /member of a union/],
  ['c', 'f(1 << 40);', /shifting int by 40/],
  ['cpp', 'ios::sync_with_stdio(0); cout << 1; puts("");', /cout and printf/],
  ['cpp', 'list<int> l{2, 1}; auto at = l.begin(); l.sort(); f(*at);', /list is sorted/],
  ['cpp', 'int a = 1, b = 2; tie(a, b) = minmax(a, b);', /minmax/],
  ['java', 'var in = new Scanner("a"); in.close(); in.next();', /closed/],
  ['java', '"a".replaceAll("[a[0-9]]", "");', /pattern/],
  ['java', 'String s = "a"; f(s + "b" == "ab" ? 1 : 0);', /use equals/],
  ['java', 'f(new String("a") == "a" ? 1 : 0);', /use equals/],
  ['java', 'try { f(1 / f(0)); } catch (Exception e) { e.getStackTrace(); }', /getStackTrace/],
  ['c', 'int a[4] = {[1 ... 2] = 7};', /range/],
  ['cpp', 'valarray<int> a(4), b(2); a[slice(0, 2, 2)] = b;', /assigning/],
  ['c', 'atof("inf");', /“inf” as a real number/],
  ['cpp', 'vector<int, int> all;', /vector with 2 type arguments/],
  ['cpp', 'operator new(4);', /operator new/],
  ['cpp', 'f(is_same<char, signed char>::value);', /char and signed char/],
  ['cpp', 'again: auto p = make_unique<int>(1); if (f(0)) goto again;', /jump back over/],
  ['cpp', 'istringstream in("a"); in.get(); in.putback(98);', /putting back/],
  ['java', 'String s = "ba".substring(1); f(s == "a" ? 1 : 0);', /use equals/],
])('in %s, %j is refused by name', async (language, line, message) => {
  const { ending } = await runProgram(language, inMain(language, line));
  expect(ending).toEqual({ kind: 'unsupported', line: 3, message: expect.stringMatching(message) });
});

test.each([
  ['cpp', '#include <iostream>\nint main() { cout << 1; }', /Write std::cout/],
  ['c', 'int *f() {\nint n = 1; return &n; }\nint main() { f(); }', /address of a local/],
])('in %s, %j is an error at line 2', async (language, source, message) => {
  const { ending } = await runProgram(language, source);
  expect(ending).toEqual({ kind: 'error', line: 2, message: expect.stringMatching(message) });
});

test.each([
  [
    'c',
    '#include <signal.h>\nstruct sigaction how; int main() { raise(2); }',
    'unsupported',
    /signal.h/,
  ],
  ['c', 'int main() {\nint n; return (long) &n > 0; }', 'unsupported', /address as a number/],
  [
    'c',
    'jmp_buf b; int main() {\n{ setjmp(b); } longjmp(b, 1); }',
    'unsupported',
    /block that has ended/,
  ],
  ['c', 'int main() {\njmp_buf b; longjmp(b, 1); }', 'error', /jmp_buf is read before/],
  ['c', 'int main() {\nreturn _Generic(1L, long: 1, long long: 2); }', 'unsupported', /_Generic/],
  ['c', 'int f() { return 1;\nint main() { return f(); } }', 'error', /inside another/],
  ['java', 'import java.time.Month;\nclass M { Month m; }', 'unsupported', /Month/],
  ['java', 'import java.awt.*;\nclass M { Canvas c; }', 'unsupported', /Canvas/],
  ['java', 'import java.time.Month;\nclass M { Mont m; }', 'error', /Mont/],
])('in %s, %j ends as %s', async (language, source, kind, message) => {
  const { ending } = await record(language, source);
  expect(ending).toEqual({ kind, line: 2, message: expect.stringMatching(message) });
});

test('what is lacking is refused only if the run gets to it', async () => {
  const source =
    'void save() {\nfopen("a", "w"); }\nint main() { puts("x"); if (getchar() > 0) save(); }';
  expect(await record('c', source)).toMatchObject({ output: 'x\n', ending: { kind: 'finished' } });
  expect(await record('c', source, 'y')).toMatchObject({
    output: 'x\n',
    ending: { kind: 'unsupported', message: 'fopen', line: 2 },
  });
});

const solverWith = (test, print) => `void hanoi(int n, int a, int b, int c) {
if (${test}) return;
hanoi(n - 1, a, c, b);
printf(${print});
hanoi(n - 1, b, a, c);
}
int main() { hanoi(3, 0, 1, 2); }`;

test('a count that is overwritten is blamed, and not the lines after it', async () => {
  const { verdict, line } = await runProgram('c', solverWith('n = 0', '"%d %d\\n", a, c'));
  expect([verdict, line]).toEqual(['limit', 2]);
});

test('a solver that prints no moves, but something else, is not judged', async () => {
  const drawing = '"[[%d, 0, 0], [1, 0, 0], [2, 0, 0]]\\n", n';
  expect(await runProgram('c', solverWith('n == 0', drawing))).toMatchObject({
    verdict: 'unclear',
    unclear: { text: expect.stringContaining('[[') },
  });
});

test.each([
  ['c', 'main();', 'depth'],
  ...(FULL
    ? [['cpp', 'vector<vector<int>> all; for (;;) all.push_back(vector<int>(1000000));', 'memory']]
    : []),
  ['java', 'long[] huge = new long[2000000000];', 'memory'],
])('in %s, %j passes the limit on %s', async (language, line, limit) => {
  expect((await runProgram(language, inMain(language, line))).ending).toEqual({
    kind: 'limit',
    limit,
  });
});

test.each(['c', 'cpp', 'java'])(
  'truncated and garbled %s always gets a verdict of ours',
  async (language) => {
    const random = randomLcg(1883);
    const place = ({ length }) => Math.floor(random() * length);
    for (const { source, input } of sample(programsIn(language), 0.125, language)) {
      // Only what cannot start an endless loop is tried, since each of those takes ten seconds.
      const words = source.split(/(\W)/);
      const safe = [...words.keys()].filter(
        (index) =>
          words[index].trim() &&
          !/\b(while|for|do)\b/.test(words.slice(Math.max(0, index - 40), index + 40).join('')),
      );
      for (let turn = 0; turn < 12; turn++) {
        const garbled =
          turn < 2 || safe.length === 0
            ? source.slice(0, place(source))
            : words.with(safe[place(safe)], turn % 2 ? '' : words[safe[place(safe)]]).join('');
        const { ending } = await runProgram(language, garbled, input);
        expect(ending.message ?? '', garbled).not.toMatch(
          /^(Type|Range|Reference|Syntax|Runtime)?Error:|undefined|NaN/,
        );
      }
    }
  },
  120_000,
);

const isBlind = ([file]) => /^\d/.test(file);

test.each([
  ...secondYear().filter((each) => !isBlind(each)),
  ...sample(secondYear().filter(isBlind), 0.08),
])('%s prints what the real build does', async (_, { language, source, input, output }) => {
  const { ending, output: printed } = await record(language, source, input);
  expect([ending, printed]).toEqual([{ kind: 'finished' }, output]);
});

test.each([
  ['java', 'System.out.println(new int[1]);', /after an @ is made up/],
  ['java', 'System.out.println(Set.of(1, 2));', /another order/],
  ['c', 'int n; printf("%p", &n);', /addresses are made up/],
  ['c', 'long double d = 1;', /run as double/],
  ['c', 'struct __attribute__((packed)) P { char a; int b; } p;', /packing/],
])('in %s, %j runs, with a note on what may differ', async (language, line, note) => {
  const { ending, errorOutput } = await record(language, inMain(language, line));
  expect([ending.kind, errorOutput]).toEqual(['finished', expect.stringMatching(note)]);
});

test.each([
  ['const int', 'int', /its const/],
  ['long long', 'long', /long and long long/],
  ['signed char', 'char', /signed char/],
])('a template that could tell %s from %s is refused', async (one, other, message) => {
  const program = (member) =>
    `template <class T> struct K { ${member} };\nint main() { K<${one}> a; K<${other}> b; }`;
  expect((await record('cpp', program('static inline int count = 0;'))).ending).toEqual({
    kind: 'unsupported',
    line: 1,
    message: expect.stringMatching(message),
  });
  expect((await record('cpp', program('int count;'))).ending).toEqual({ kind: 'finished' });
});

test('deep brackets are refused by name, and not blamed on recursion', async () => {
  const { ending } = await record(
    'c',
    inMain('c', `f(${'('.repeat(30_000)}1${')'.repeat(30_000)});`),
  );
  expect(ending).toMatchObject({ kind: 'unsupported', message: expect.stringMatching(/nested/) });
});

test.each([
  ['c', 'srand(time(NULL)); printf("%d", rand());'],
  ['java', 'System.out.print(new Random().nextInt() + " " + Math.random());'],
])('in %s, the clock that a link carries decides %j', async (language, line) => {
  const outputAt = async (clock) =>
    (await record(language, inMain(language, line), '', { clock })).output;
  expect(await outputAt(5000)).toBe(await outputAt(5000));
  expect(await outputAt(5000)).not.toBe(await outputAt(9000));
});

test('a unique_ptr tree draws as links, and the library stays out of the tree', async () => {
  const playback = await play(
    'cpp',
    `#include <bits/stdc++.h>
using namespace std;
template <class T> struct Node { T key; unique_ptr<Node> left, right; };
template <class T> void add(unique_ptr<Node<T>>& at, T key) {
  if (!at) at.reset(new Node<T>{key, nullptr, nullptr});
  else add(key < at->key ? at->left : at->right, key);
}
int main() {
  vector<int> keys{2, 3, 1};
  unique_ptr<Node<int>> root;
  rotate(keys.begin(), keys.begin(), keys.end());
  for (int key : keys) add(root, key);
}`,
  );
  expect(playback.board.kind).toBe('links');
  expect(playback.run.recording.calls.map(({ name }) => name)).toEqual([
    'main',
    ...Array(5).fill('add'),
  ]);
});
