import { expect, test } from '@playwright/test';
import { deepJavaScript, deepThroughLibrary } from '../support/deep-javascript.js';
import { endingsInWorker } from '../support/engine-worker.js';

const FILES = ['javascript.js', 'quickjs.wasm', 'javascript-inside.js', 'node-util.js'];

/** Both have to cross every stack on their way back. */
const RESULT_AND_ERROR = `const f = (n) => n ? 'a'.replace(/a/, () => f(n - 1) + 'b') : '';
  if (f(240) !== 'b'.repeat(240)) throw new Error('The result was lost');
  function g(n) { if (n > 0) [n - 1, -1].sort(g); else
    throw new RangeError('bottom'); }
  g(499);`;

test('JavaScript goes 500 calls deep on a worker’s small stack, and no deeper', async ({
  page,
}) => {
  const ending = (expected) => (program) => [...program, expected];
  const programs = [
    ...[...deepJavaScript(500), ...deepThroughLibrary(500)].map(ending({ kind: 'finished' })),
    ...deepThroughLibrary(501).map(ending({ kind: 'limit', limit: 'depth' })),
    [
      'results and errors',
      RESULT_AND_ERROR,
      { kind: 'error', message: 'RangeError: bottom', line: 4 },
    ],
  ];
  const sources = programs.map(([name, source]) => [name, source]);
  expect(await endingsInWorker(page, 'javascript', FILES, sources)).toEqual(
    programs.map(([name, , expected]) => [name, expected]),
  );
});
