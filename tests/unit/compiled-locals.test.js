import { range } from 'd3';
import { expect, test } from 'vitest';
import { programPrintingLocals } from '../support/compiled-locals.js';
import { runReal } from '../support/corpus.js';
import { record } from '../support/engines.js';
import { expectLocalsAsPrinted } from '../support/locals.js';
import { FULL, sample } from '../support/sample.js';

const LANGUAGES = ['c', 'cpp', 'java'];

const sweep = (seeds, share) =>
  LANGUAGES.flatMap((language) =>
    sample(range(1, seeds + 1), share, language).map((seed) => ({ language, seed })),
  );

test.each(sweep(100, 0.05))(
  'the variables of $language program $seed are recorded as it prints them',
  async ({ language, seed }) => {
    const recording = await record(language, programPrintingLocals(language, seed));
    expect(await expectLocalsAsPrinted(recording)).toBeGreaterThan(20);
  },
  60_000,
);

test.runIf(FULL).each(sweep(4, 1))(
  '$language program $seed prints what the real compiler’s does',
  async ({ language, seed }) => {
    const source = programPrintingLocals(language, seed);
    expect((await record(language, source)).output).toBe(await runReal(language, source));
  },
  60_000,
);
