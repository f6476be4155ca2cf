import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/command.js';
import { scratchFolder } from '../support/scratch.js';

function record(name, bytes) {
  const cwd = scratchFolder({ [name]: bytes });
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'record', name], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stderr, isWritten: existsSync(join(cwd, 'a.towerstep.json')) };
}

test('record names what was pasted along with a program', () => {
  const { status, stderr } = record('a.c', '```c\nint main() { puts(“a”); }\n```\n');
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.c: .*a Markdown fence.* and curly quotes \(line 2\)/);
});

test('record takes comments in GBK and windows-1252, and says where they are', () => {
  const source = 'int main() {\n  // \xba\xba\xc5\xb5\xcb\xfe\n  return 0; // d\xe9j\xe0\n}\n';
  expect(record('a.c', Buffer.from(source, 'latin1'))).toEqual({
    status: 0,
    stderr: expect.stringMatching(/“a\.c” that are not UTF-8 were replaced .* on lines 2 and 3\./),
    isWritten: true,
  });
});

test.each(['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', '\xff\xd8\xff\xe0\x10JFIF\x01\x02'])(
  'record refuses a binary file: %j',
  (bytes) => {
    expect(record('a.c', Buffer.from(bytes, 'latin1'))).toEqual({
      status: 2,
      stderr: expect.stringContaining('a.c: It is not a text file.'),
      isWritten: false,
    });
  },
);
