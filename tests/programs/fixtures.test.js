import { describe, test } from 'vitest';
import { programsIn, runReal } from '../support/corpus.js';

const LANGUAGES = ['python', 'javascript', 'c', 'cpp', 'java'];

describe.each(LANGUAGES)('the recorded output in %s', (language) => {
  test.concurrent.for(programsIn(language))(
    'is what $name really prints',
    async ({ source, input, output, expected }, { expect }) => {
      expect(await runReal(language, source, input)).toBe(output);
      expect(['solved', 'illegal', 'unfinished', 'finished']).toContain(expected?.verdict);
      expect('move' in expected).toBe(expected.verdict === 'illegal');
    },
  );
});
