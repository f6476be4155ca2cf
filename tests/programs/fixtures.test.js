import { resolve } from 'node:path';
import { describe, test } from 'vitest';
import { exampleIn, EXAMPLES, EXAMPLES_BY_BOARD } from '$lib/editor/examples';
import { EXAMPLE_OUTPUT, programsIn, runReal, secondYear } from '../support/corpus.js';
import { GENERATED, randomProgram } from '../support/random-programs.js';
import { sample } from '../support/sample.js';

const LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'];

describe.each(LANGUAGES)('the recorded output in %s', (language) => {
  test.concurrent.for(sample(programsIn(language), 0.1, language))(
    'is what $name really prints',
    async ({ source, input, output, expected }, { expect }) => {
      expect(await runReal(language, source, input)).toBe(output);
      expect(['solved', 'illegal', 'unfinished', 'finished']).toContain(expected?.verdict);
      expect('move' in expected).toBe(expected.verdict === 'illegal');
    },
  );
});

// `vitest run tests/programs --mode full --update` writes these.
test.for(sample(GENERATED, 0.25))(
  'generated $language program $seed really prints what is recorded',
  async ({ language, seed, file }, { expect }) => {
    await expect(await runReal(language, randomProgram(language, seed))).toMatchFileSnapshot(
      resolve(file),
    );
  },
);

test.concurrent.for(LANGUAGES)(
  'the examples in %s print what they should',
  async (language, { expect }) => {
    // A real turtle needs a window.
    const names = EXAMPLES.filter((name) => !EXAMPLES_BY_BOARD.drawing.includes(name));
    for (const name of sample(names, 0.125, language)) {
      expect(await runReal(language, exampleIn(language, name)), name).toMatch(
        EXAMPLE_OUTPUT[name],
      );
    }
  },
);

test.concurrent.for(sample(secondYear(), 0.01))(
  '%s really prints what is recorded',
  async ([, { language, source, input, output }], { expect }) => {
    expect(await runReal(language, source, input)).toBe(output);
  },
);
