import { expect, test } from 'vitest';
import { programRun } from '$lib/hanoi/programs/program-run';
import RELEASED from '../released/positions.json';
import { runProgram } from '../support/engines.js';
import { PINNED_PROGRAMS, positionsIn } from '../support/positions.js';

const pinned = PINNED_PROGRAMS.filter(({ language, name }) => RELEASED[`${language}/${name}`]);

test.each(pinned)(
  '$language/$name has its released positions',
  async ({ language, name, source, input }) => {
    const run = await programRun(await runProgram(language, source, input), 'main');
    expect(positionsIn(run)).toBe(RELEASED[`${language}/${name}`]);
  },
);
