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
