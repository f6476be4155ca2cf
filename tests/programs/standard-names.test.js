import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { record } from '../support/engines.js';

const HEADERS =
  'assert ctype errno float inttypes limits locale math stdarg stdbool stddef stdint stdio stdlib string time';

const gcc = (...options) =>
  execFileSync('gcc', ['-std=c11', '-xc', ...options, '-'], {
    input: HEADERS.replace(/(\w+) ?/g, '#include <$1.h>\n'),
    encoding: 'utf8',
  });

test('no name in C’s standard headers is called undeclared', async () => {
  const macros = gcc('-E', '-dM').match(/(?<=^#define )[a-z]\w*(?![\w(])/gim);
  const functions = gcc('-E', '-P').match(/(?<=^extern [^(]*\b)[a-z]\w*(?= ?\()/gm);
  expect([macros, functions]).toEqual([
    expect.arrayContaining(['UCHAR_MAX']),
    expect.arrayContaining(['memcmp']),
  ]);
  const blamed = [];
  for (const name of [...macros, ...functions]) {
    const { ending } = await record('c', `int main() { (void) ${name}; }`);
    if (/has not been declared/.test(ending.message)) blamed.push(name);
  }
  expect(blamed).toEqual([]);
});
