import { expect, test } from '@playwright/test';
import { deepPython } from '../support/deep-python.js';
import { endingsInWorker } from '../support/engine-worker.js';
import { sample } from '../support/sample.js';

const FILES = ['python.js', 'pyodide.asm.wasm', 'python_stdlib.zip'];

test('Python goes 500 calls deep in a worker, and no deeper @long', async ({ page }) => {
  const ending = (expected) => (program) => [...program, expected];
  const programs = [
    ...sample(deepPython(500), 0.3, 'deep').map(ending({ kind: 'finished' })),
    ...sample(deepPython(501), 0.1).map(ending({ kind: 'limit', limit: 'depth' })),
    // This one is last, as the engine cannot be used after it.
    [
      'the library’s own recursion',
      'a = []\nfor _ in range(10 ** 5): a = [a]\nrepr(a)',
      { kind: 'error', message: expect.stringContaining('RecursionError') },
    ],
  ];
  const sources = programs.map(([name, source]) => [name, source]);
  expect(await endingsInWorker(page, 'python', FILES, sources)).toEqual(
    programs.map(([name, , expected]) => [name, expected]),
  );
});
