import { expect, test } from 'vitest';
import { runReal } from '../support/corpus.js';
import { record } from '../support/engines.js';

// prettier-ignore
const PROGRAMS = {
  logging: 'import logging, sys\nlogging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(funcName)s %(message)s")\nlogging.info("a")',
  'a patched library': 'import math, json\nprint(math.sqrt(4), json.JSONEncoder.item_separator)\nmath.sqrt = len\njson.JSONEncoder.item_separator = ";"',
  builtins: 'import builtins\nprint(hasattr(builtins, "x"))\nbuiltins.x = 1',
  decimal: 'import decimal\nprint(decimal.getcontext().prec)\ndecimal.getcontext().prec = 3',
  'files and the environment': 'import os\nprint(os.path.exists("a"), os.getenv("A"))\nopen("a", "w").close()\nos.environ["A"] = "1"',
  'a re-wrapped stdout': 'import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")\nprint("é")\nsys.stdout.write("é")',
  descriptors: 'import os, sys\nos.write(1, b"a")\nsys.__stdout__.write("b")\nsys.stdout.flush()\nopen(1, "w", closefd=False).write("c")',
  atexit: 'import atexit\ndef bye():\n  print("b")\natexit.register(bye)\nprint("a")',
  asyncio: 'import asyncio\nasync def f(n):\n  await asyncio.sleep(n / 20)\n  print(n)\nasync def main():\n  await asyncio.gather(f(2), f(1))\nasyncio.run(main())',
  'a cancelled task': 'import asyncio\nasync def f():\n  try: await asyncio.sleep(9)\n  finally: print("a")\nasync def g(): await f()\nasync def main():\n  task = asyncio.create_task(g())\n  await asyncio.sleep(0)\n  task.cancel()\nasyncio.run(main())',
  __del__: 'class C:\n  def __init__(s, n): s.n = n\n  def __del__(s): print("gone", s.n)\na = [C(1)]\nb = C(2)\na.pop()\nprint("end")',
  weakref: 'import weakref\nclass C: pass\nc = C()\nr = weakref.ref(c)\ndel c\nprint(r())',
  'methods that print': 'class C(list):\n  def __repr__(s): print("repr")\n  def __len__(s): print("len")\n  def __iter__(s): print("iter")\n  def __eq__(s, o): print("eq")\n  def __getitem__(s, i): print("item")\n  def __getattribute__(s, n):\n    print(n)\n    return super().__getattribute__(n)\nc = C()\nc.append(c)\nc[:] = [1]\nc.x = c\nc += [2]',
  annotations: 'from __future__ import annotations\nfrom collections import defaultdict\ndef f(a: list[int]) -> dict[str, int]: pass\nprint(f.__annotations__)',
  'a recursion limit of its own': 'import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(50)\ndef f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(1))',
  'private names': 'class C:\n  def f(s):\n    s.__a = [1]\n    s.__a += [2]\n    return vars(s)\nprint(C().f())',
};

test.each(Object.entries(PROGRAMS))(
  'a program with %s prints what python3 does, on every run',
  async (_, source) => {
    const output = await runReal('python', source);
    for (const recording of [await record('python', source), await record('python', source)]) {
      expect([recording.ending, recording.output]).toEqual([{ kind: 'finished' }, output]);
    }
  },
);
