import { readFileSync } from 'node:fs';
import { Checker } from '$lib/challenges/check';
import { prepare } from '$lib/challenges/prepare';
import { builtInNamed } from '$lib/challenges/set';
import { record } from './engines.js';

export const run = ({ language, source, input }) => record(language, source, input, { seconds: 3 });

const checkers = {};

export const checkerOf = async (name) =>
  (checkers[name] ??= new Checker(await prepare(builtInNamed(name), run), run));

export const check = async (name, language, source) =>
  (await checkerOf(name)).check({ language, source });

/** The programs of a file in tests/programs/challenges, each with the parts of its heading. */
export const programsIn = (file) =>
  readFileSync(`tests/programs/challenges/${file}.txt`, 'utf8')
    .split(/^=== /m)
    .slice(1)
    .map((section) => {
      const [, title, source] = /^(.*)\n([^]*)$/.exec(section);
      return { title, parts: title.split('/'), source };
    });
