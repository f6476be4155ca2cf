/** Programs that go `depth` calls deep, each by another way of calling, and then print `done`. */
export const deepJavaScript = (depth) =>
  Object.entries({
    plain: 'function f(n) { if (n > 1) f(n - 1); }',
    statements:
      'function f(n) { for (const a of [1]) try { switch (a) { case 1: while (n > 1) return [`${f(n - 1)}`]; } } finally { n++; } }',
    forEach: 'function f(n) { if (n > 1) [n - 1].forEach(f); }',
    flatMap: 'function f(n) { return n > 1 ? [n - 1].flatMap(f) : []; }',
    spread: 'function f(n) { if (n > 1) f(...[n - 1]); }',
    apply: 'function f(n) { if (n > 1) f.apply(null, [n - 1]); }',
    new: 'class T { constructor(n) { if (n > 1) new T(n - 1); } }',
    arrows: 'function f(n) { if (n > 1) [n].map(() => n > 2 && f(n - 2)); }',
    generator: 'function* f(n) { if (n > 1) yield* f(n - 1); yield n; }',
    async: 'async function f(n) { if (n > 1) await f(n - 1); }',
  }).map(([name, definition]) => {
    const call = { new: `new T(${depth})`, generator: `[...f(${depth})]` }[name] ?? `f(${depth})`;
    return [name, `${definition}\n${call}; console.log('done')`];
  });

/** The same, by ways for which one stack of the usual size is too small. */
export const deepThroughLibrary = (depth) =>
  Object.entries({
    sort: '[1, 2].sort(f)',
    toSorted: '[1, 2].toSorted(f)',
    'typed sort': 'Int8Array.of(1, 2).sort(f)',
    replace: '"a".replace(/a/, f)',
    replaceAll: '"a".replaceAll(/a/g, f)',
    'bind and apply': 'f.bind(null).apply(null, [])',
    'bind and call': 'f.bind(null).call(null)',
    'bind and sort': '[1, 2].sort(f.bind(null))',
    'bind and map': '[1].map(f.bind(null))',
    'bind and Array.from': 'Array.from([1], f.bind(null))',
    toJSON: 'JSON.stringify([{ toJSON: f.bind(null) }])',
    getter: 'Object.assign({}, Object.defineProperty({}, "p", { get: f, enumerable: true }))',
    valueOf: '[1, 2].fill(0, { valueOf: f })',
    toString: '`${[{ toString: f }]}`',
    log: 'console.log("%s", { toString: f })',
    Promise: 'new Promise(f)',
  }).map(([name, call]) => [
    name,
    `let left = ${depth}; function f() { if (--left > 0) ${call}; return 0; }\nf(); console.log('done')`,
  ]);
