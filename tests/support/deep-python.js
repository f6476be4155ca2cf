/** Programs that go `depth` calls deep, each by another way of calling. */
export function deepPython(depth) {
  const inClass = (method, call) => [
    `class T:\n  def __init__(s, n): s.n = n\n  ${method}`,
    call.replace('#', `T(${depth})`),
  ];
  const calling = (expression) => [`def f(n): return n > 1 and ${expression}`];
  // prettier-ignore
  return Object.entries({
    plain: calling('f(n - 1)'),
    spread: calling('f(*[n - 1], **{})'),
    comprehension: calling('[f(m) for m in [n - 1]]'),
    map: calling('list(map(f, [n - 1]))'),
    sum: calling('sum(f(m) for m in [n - 1])'),
    any: calling('any(f(m) for m in [n - 1])'),
    max: calling('max(f(m) for m in [n - 1])'),
    join: calling('"".join(f(m) or "" for m in [n - 1])'),
    extend: calling('[].extend(f(m) for m in [n - 1])'),
    sorted: calling('sorted([n - 1], key=f)'),
    sort: calling('[n - 1].sort(key=f)'),
    key: calling('min([n - 1], key=f)'),
    reduce: ['from functools import reduce\ndef f(n, _=0): return n > 1 and reduce(f, [0], n - 1)'],
    cache: ['from functools import cache\n@cache\ndef f(n): return n > 1 and f(n - 1)'],
    'cache and sum': ['from functools import lru_cache\n@lru_cache(999)\ndef f(n): return n > 1 and sum(f(m) for m in [n - 1])'],
    decorator: ['def d(g): return lambda *a: g(*a)\n@d\ndef f(n): return n > 2 and f(n - 2)', `${depth % 2 ? '(lambda n: f(n))' : 'f'}(${depth - (depth % 2)})`],
    'yield from': ['def f(n):\n  if n > 1: yield from f(n - 1)\n  yield n', `next(f(${depth}))`],
    generator: ['def f(n):\n  if n > 1:\n    for m in f(n - 1): yield m\n  else: yield n', `list(f(${depth}))`],
    await: ['import asyncio\nasync def f(n): return n > 1 and await f(n - 1)', `asyncio.run(f(${depth}))`],
    __init__: ['class f:\n  def __init__(s, n): s.next = n > 1 and f(n - 1)'],
    method: inClass('def m(s): return s.n > 1 and T(s.n - 1).m()', '#.m()'),
    property: inClass('@property\n  def p(s): return s.n > 1 and T(s.n - 1).p', '#.p'),
    __str__: inClass('def __str__(s): return str(T(s.n - 1)) if s.n > 1 else ""', 'str(#)'),
    __repr__: inClass('def __repr__(s): return f"{T(s.n - 1)}" if s.n > 1 else ""', 'repr(#)'),
    __eq__: inClass('def __eq__(s, o): return s.n > 1 and T(s.n - 1) == o', '# == 0'),
    __len__: inClass('def __len__(s): return s.n > 1 and len(T(s.n - 1))', 'len(#)'),
    __call__: inClass('def __call__(s): return s.n > 1 and T(s.n - 1)()', '#()'),
    __getitem__: inClass('def __getitem__(s, k): return s.n > 1 and T(s.n - 1)[k]', '#[0]'),
    __setitem__: inClass('def __setitem__(s, k, v):\n    if s.n > 1: T(s.n - 1)[k] = v', '#[0] = 0'),
    setter: inClass('def put(s, v):\n    if s.n > 1: T(s.n - 1).p = v\n  p = property(None, put)', '#.p = 0'),
    __missing__: ['class M(dict):\n  def __missing__(s, n): return n > 1 and s[n - 1]', `M()[${depth}]`],
  }).map(([name, [definition, call = `f(${depth})`]]) => [name, `${definition}\n${call}`]);
}
