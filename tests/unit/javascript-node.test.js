import { expect, onTestFinished, test, vi } from 'vitest';
import { runReal } from '../support/corpus.js';
import { deepJavaScript } from '../support/deep-javascript.js';
import { record } from '../support/engines.js';

const recorded = (source, input) => record('javascript', source, input);

const LIKE_NODE = {
  'stores of every form': `const log = (x) => (console.log('got', x), x), o = { a: [0, 1] };
    log(o)[log('a')][log(0)] += log(2); let i = 0, u
    o.a[i++] = o.a[i++] + i
    ;[o.b, o.c = log(3)] = [i--]
    console.log(o, i, (u ??= function () {}).name, delete o.b, delete o.no?.x.y, o.no?.a.b(), o.a?.at(0).toFixed(1))`,
  'declarations that share a name': `function f(g) { function g() { return 1 } var h; function h() {} function k() {} function k() { return 2 }
      return [g(), g.name, typeof h, k()] }
    { function inBlock() { return 3 } }
    var twice = 1; var twice; console.log(f(0), inBlock(), twice, f.length)`,
  'statements without braces or semicolons': `let n = 0
    a: b: for (let i = 0; i < 3; i++) for (;;) if (i > 1) break a; else if (n++) continue b
    if (n) n++
    else n--
    do n++; while (n < 6) console.log(n)
    function* g() { const x = yield
      ;[n] = [yield(x), yield]; return }
    const it = g(); console.log(it.next(), it.next(4), it.next(5), it.next(), n)
    switch (n) { default: n++
      case 0: { n++ } }
    console.log((function () { try { return 1 } finally { n++ } })(), (function(){return(n)})(), (()=>{})())`,
  'classes, defaults and tags': `const o = { n: 0 }, tag = (s, ...v) => s.raw.join('|') + v
    class A { static #count = 0; static all = []; x = o.n++; ['y' + o.n++] = this.x
      f = () => this.x++
      static { let z = 1; for (const k of [1]) A.all[z++] = k }
      get #v() { console.log('getter'); return 1 } set #v(x) {}
      constructor(a = o.n++, b = () => o.n++) { this.#v = 2; A.#count++; b(); this.a = a } }
    class B extends A { z; constructor() { (() => super())(); super.w = 1 } }
    console.log(new B, new A().f(), A.all, tag\`a\${1}b\`, o, A, [].push.name, [].push.length)`,
  'the text of functions': `function f(a = () => 1) { return a() + 1 }
    class C { static m() { return 1 } }
    console.log(String(f), \`\${C}\`, C.m.toString(), (x => x * 2) + '')`,
  'the order of timers, ticks and promises': `let n = 0;
    const every = setInterval((x) => { console.log(x, ++n); if (n === 3) clearInterval(every) }, 1, 'tick');
    setTimeout(() => { setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate'));
      Promise.resolve().then(() => console.log('job')); process.nextTick(() => console.log('next')) }, 150);
    clearTimeout(+setTimeout(() => console.log('never'))); setInterval(() => {}, 50).unref();
    queueMicrotask(() => console.log('micro')); process.nextTick(console.log, 'first');
    (async () => { await Promise.resolve(); console.log('a'); await null; console.log('b') })();
    Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
    process.on('exit', (code) => console.log('exit', code, process.exitCode)); process.exitCode = 0;
    console.log(Promise.resolve([1]), new Promise(() => {}), (async () => {})() instanceof Promise)`,
  'rejections that are handled': `const bad = async (x) => { throw x }, say = (x) => console.log(x);
    const passed = async () => bad('passed');
    (async () => {
      try { await bad('awaited') } catch (e) { say(e) }
      await passed().catch(say);
      await Promise.all([bad(1), bad(1), Promise.reject(2)]).catch(say);
      say(await Promise.allSettled([bad(3)])); say(await Promise.any([bad(4), 5]));
      await new Promise((_, no) => setTimeout(no, 1, 6)).finally(() => say('finally')).then(say).catch(say);
      const early = bad(7); await null; await Promise.resolve(early).catch(say);
      try { for await (const x of (async function* () { yield bad(8) })()); } catch (e) { say(e) }
      try { for await (const x of [bad(9)]); } catch (e) { say(e) }
      class Mine extends Promise {} await Mine.reject(10).catch(say);
      await new Promise((yes) => yes(bad(11))).catch(say);
      process.on('unhandledRejection', say).on('uncaughtException', say);
      bad(12); setTimeout(() => { throw 13 });
    })()`,
  console: `console.table([{ a: 1, b: '汉字' }, { a: 22, c: { d: {} } }, 5]); console.table([[1, [1, 2, 3, 4]], [2]]);
    console.group(); console.table(new Map([['a', 1]])); console.groupEnd(); console.table(new Set([1]));
    console.table({ x: { a: 1, b: 2 } }, ['b']); console.table([]); console.table(3);
    console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null }); console.dir('text');
    console.count(); console.count('a'); console.count(); console.countReset(); console.count()`,
  structuredClone: `const a = { rows: [[1], [2]], m: new Map([[1, new Set([2])]]), d: new Date(0), t: Int8Array.of(1) };
    a.self = a; a.same = a.rows; const b = structuredClone(a); b.rows[0].push(3);
    console.log(a.rows, b, b.same === b.rows, structuredClone(new (class P { x = 1 })()));
    try { structuredClone({ f() {} }) } catch (e) { console.log(e.name) }`,
  assert: `const assert = require('node:assert');
    for (const check of [() => assert(1), () => assert.ok(0, 'no'), () => assert.equal(1, '1'), () => assert.strict.equal(1, '1'),
      () => assert.deepEqual([1], ['1']), () => assert.deepStrictEqual([1], ['1']), () => assert.deepEqual([1], { 0: 1 }),
      () => assert.deepStrictEqual(new Map([[1, { a: [2] }]]), new Map([[1, { a: [2] }]])), () => assert.deepEqual(new Set([1]), new Set([2])),
      () => assert.notDeepStrictEqual(new Date(1), new Date(2)), () => assert.throws(() => null.x, TypeError), () => assert.throws(() => {}),
    ]) try { check(); console.log('holds') } catch (e) { console.log(e.code, e instanceof assert.AssertionError) }
    try { assert.strictEqual(1, 2) } catch (e) { console.log(e.message) }`,
  'files, text and clocks': `const fs = require('fs'), { EOL } = require('os'), { promisify } = require('util');
    fs.writeSync(1, 'é' + EOL); fs.writeSync(process.stdout.fd, 'b\\0'); fs.writeFileSync(1, 'c');
    process.stdout.write(new TextEncoder().encode('汉'));
    const start = process.hrtime(), [s, ns] = process.hrtime(start);
    console.log(s, ns >= 0, typeof process.hrtime.bigint(), require('perf_hooks').performance.now() >= 0);
    console.log(atob(btoa('x')), ['b', 'C', 'a', 'é'].sort((a, b) => a.localeCompare(b)), (2n ** 70n).toLocaleString(),
      (1234.5).toLocaleString('de-DE', { minimumFractionDigits: 2 }));
    class Bell extends require('events') {} new Bell().once('ring', console.log).emit('ring', 1);
    promisify(setTimeout)(1, 'slept').then(console.log).then(() => process.exit()); process.on('exit', () => console.log('bye'))`,
  readline: `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout, prompt: 'n? ' });
    rl.prompt();
    rl.on('line', (line) => { console.log(line * 2); rl.setPrompt(rl.getPrompt() + '>'); rl.prompt() }).on('close', () => console.log('end'))`,
};

test.each(Object.entries(LIKE_NODE))('%s: JavaScript prints what Node does', async (_, source) => {
  const { output, ending } = await recorded(source, '1\n2\n');
  const expected = await runReal('javascript', source, '1\n2\n');
  expect({ output, ending }).toEqual({ output: expected, ending: { kind: 'finished' } });
});

test.each([
  [
    'async function count(n) {\n  if (n > 0) await cuont(n - 1);\n}\ncount(2);',
    2,
    /^ReferenceError: '?cuont/,
  ],
  ['[1].forEach(async () => {\n  await 0;\n  null.x;\n});', 3, /^TypeError/],
  ['const f = async () => {\n  throw 1;\n};\nconst g = async () => f();\ng();', 2, /^Uncaught 1$/],
  ['const f = async () => {\n  throw 1;\n};\nf().catch(() => {});\nf();', 2, /^Uncaught 1$/],
  ['Promise.resolve()\n  .then(() => nope)\n  .finally(() => {});', 2, /^ReferenceError/],
  ['\nPromise.reject({ code: 1 });', 2, /^Uncaught { code: 1 }$/],
  ['\nnew Promise((_, no) => no(new RangeError("far")));', 2, /^RangeError: far$/],
  ['Promise.all([1, (async () => {\n  nope;\n})()]);', 2, /^ReferenceError/],
  ['const p = Promise.reject("late");\nsetTimeout(() => p.catch(() => {}));', 1, /^Uncaught late$/],
  ['setInterval(() => {\n  throw new Error("tick");\n}, 5);', 2, /^Error: tick$/],
  ['process.nextTick(() => {\n  throw null;\n});', 2, /^Uncaught null$/],
  ['queueMicrotask(() => {\n  nope;\n});', 2, /^ReferenceError/],
  ['import assert from "assert";\nawait 0;\nassert.equal(1, 2);', 3, /^AssertionError: 1 == 2$/],
  ['const a = Object.freeze([]);\n\na.push(1);', 3, /^TypeError/],
  ['const a = [];\na[0] =\n  1;\na[1][0]++;', 4, /^TypeError/],
])('%j is an error at line %i', async (source, line, message) => {
  expect((await recorded(source)).ending).toEqual({
    kind: 'error',
    line,
    message: expect.stringMatching(message),
  });
});

test.each([
  ['try { require("net") } catch {}', "Cannot find module 'net'"],
  ['(async () => Buffer.from("a"))()', 'Buffer'],
  ['require("fs").mkdirSync("a")', 'fs.mkdirSync'],
  ['process.memoryUsage()', 'process.memoryUsage'],
])('%j is refused by name', async (source, message) => {
  const { ending, output } = await recorded(`console.log(1);\n${source};\nconsole.log(2)`);
  expect([ending, output]).toEqual([{ kind: 'unsupported', message, line: 2 }, '1\n']);
});

test('a module imports, exports and waits', async () => {
  const { output, ending } = await recorded(
    `import { EOL } from 'node:os'
    import readline from 'readline/promises'
    export const twice = (n) => 2 * n, three = 3
    export default function show(n) { process.stdout.write(n + EOL) }
    const rl = readline.createInterface({ input: process.stdin })
    show(twice(await rl.question('')) + three + (await import('os')).EOL)
    export { rl }`,
    '4',
  );
  expect([output, ending]).toEqual(['11\n\n', { kind: 'finished' }]);
});

test('standard error is kept apart, and timers print their time', async () => {
  const { output, errorOutput } = await recorded(`console.error('a', [1]); console.warn('b');
    process.stderr.write('c'); require('fs').writeSync(2, 'd'); console.assert(0, 'e'); console.assert(1);
    console.time('t'); console.timeEnd('t')`);
  expect(errorOutput).toBe('a [ 1 ]\nb\ncdAssertion failed: e\n');
  expect(output).toMatch(/^t: [\d.]+m?s\n$/);
});

test.each(deepJavaScript(500))('500 calls deep work by %s', async (_, source) => {
  const { output, ending } = await recorded(source);
  expect([output, ending.kind]).toEqual(['done\n', 'finished']);
});

test.each(deepJavaScript(501))('501 calls deep are the limit by %s', async (_, source) => {
  expect((await recorded(source)).ending).toEqual({ kind: 'limit', limit: 'depth' });
});

test('past the budgets a program goes on, and still ends at the depth limit', async () => {
  // A busy machine must not bring the time limit into it.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  // The `eval` ends the details at once, which is the quickest way to the budget of calls.
  const { output, cuts, ending } = await recorded(`let count = 0; function tick() { count++; }
    eval('count = 0'); while (count < 201_000) tick();
    const down = (n) => n > 1 ? down(n - 1) : 'deep', all = [];
    all.push(count, down(500)); console.log(all.join()); down(501)`);
  expect([output, ending]).toEqual(['201000,deep\n', { kind: 'limit', limit: 'depth' }]);
  expect(cuts.output).toBeLessThan(Infinity);
}, 60_000);
