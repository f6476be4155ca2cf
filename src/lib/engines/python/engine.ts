import type { Engine, Wanted } from '../protocol';
import type { Limit } from '$lib/recording/events';
import { BUDGETS, LIMITS } from '$lib/recording/limits';
import type { PyodideAPI } from 'pyodide';

const MODULES = import.meta.glob<string>('./*.py', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const TICK_MS = 100;
const SIGINT = 2;
const MAX_FILE_BYTES = 16 * 2 ** 20;
/** It comes short of the limit of depth, so to name that limit would be untrue. */
const NO_STACK = 'RecursionError: the calls are nested too deeply for this browser';

const isStackOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/i.test(String(error));

/** Python reads this now and then to look for a signal. Ours is a clock's tick, with no thread. */
function ticker(): Int32Array {
  let due = 0;
  const buffer = {
    get 0(): number {
      if (Date.now() < due) return 0;
      due = Date.now() + TICK_MS;
      return SIGINT;
    },
    set 0(_cleared: number) {},
  };
  return buffer as unknown as Int32Array;
}

/** Files are kept outside Python's heap, so they need a cap of their own. Returns its reset. */
function capFiles({ FS }: PyodideAPI): () => void {
  const files = FS as unknown as Record<'write' | 'doTruncate', (...args: number[]) => number>;
  const { write, doTruncate } = files;
  let used = 0;
  function charge(bytes = 0): void {
    const NO_SPACE = 51;
    if ((used += bytes) > MAX_FILE_BYTES) throw new FS.ErrnoError(NO_SPACE);
  }
  files.write = (...args) => (charge(args[3]), write(...args));
  files.doTruncate = (...args) => (charge(args[2]), doTruncate(...args));
  return () => void (used = 0);
}

/** Importing these takes long only the first time, so that is done before a snapshot. */
const USUAL_IMPORTS =
  'import collections, dataclasses, functools, heapq, itertools, math, re, typing';

/** Returns a function that puts all of the interpreter's memory back as it is now. */
function snapshotOf(pyodide: PyodideAPI): () => void {
  // The memory may grow, and is then another array.
  const memory = (): Uint8Array =>
    (pyodide as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;
  const saved = memory().slice();
  return () => memory().fill(0, saved.length).set(saved);
}

export function pythonEngine(pyodide: PyodideAPI): Engine {
  for (const [path, source] of Object.entries(MODULES)) {
    pyodide.FS.writeFile(`/home/pyodide/towerstep_${path.slice(2)}`, source);
  }
  const { run } = pyodide.pyimport('towerstep_runner');
  // A call that may be suspended gets a stack of its own, which is larger than a worker's.
  const start =
    'Suspending' in WebAssembly ? (...args: unknown[]) => run.callPromising(...args) : run;
  const resetFiles = capFiles(pyodide);
  pyodide.setInterruptBuffer(ticker());

  const limitsOf = (time: number): string => JSON.stringify({ ...LIMITS, ...BUDGETS, time });
  let restoreMemory: (() => void) | undefined;

  return async ({ source, input, seconds = LIMITS.time, isIsolated }, observer) => {
    if (isIsolated && !restoreMemory) {
      await start(
        USUAL_IMPORTS,
        '',
        limitsOf(LIMITS.time),
        () => 'output',
        () => undefined,
      );
      restoreMemory = snapshotOf(pyodide);
    }
    resetFiles();
    const halt = (limit: Limit): void => observer.end({ kind: 'limit', limit });
    const send = (json: string): Wanted => observer.observeAll(json);
    try {
      observer.end(JSON.parse(await start(source, input, limitsOf(seconds), send, halt)));
      if (isIsolated) restoreMemory?.();
    } catch (error) {
      if (isStackOverflow(error)) observer.end({ kind: 'error', message: NO_STACK });
      throw error;
    }
  };
}
