import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFileSync } from 'node:fs';
import { readFile } from '$lib/recording/file';
import { towerstep } from '../support/command.js';
import { deepThroughLibrary } from '../support/deep-javascript.js';
import { scratchFolder } from '../support/scratch.js';

// The command's thread has a larger stack than this process, and needs no others.
test('the command records 500 calls through each of the library’s callbacks', () => {
  const programs = deepThroughLibrary(500);
  const folder = scratchFolder({ 'deep.js': programs.map(([, text]) => `{ ${text} }`).join('\n') });
  const file = join(folder, 'deep.json');
  const { stderr, status } = towerstep(['record', join(folder, 'deep.js'), '-o', file]);
  expect(status, stderr).toBe(0);
  const { recording } = readFile(readFileSync(file, 'utf8'));
  expect(recording.ending).toEqual({ kind: 'finished' });
  expect(recording.calls.filter(({ level }) => level === 501)).toHaveLength(programs.length);
});
