import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import RELEASED from '../released/positions.json';
import { runProgram } from '../support/engines.js';
import { PINNED_PROGRAMS, positionsIn } from '../support/positions.js';
import { sample } from '../support/sample.js';

const pinned = PINNED_PROGRAMS.filter(({ language, name }) => RELEASED[`${language}/${name}`]);

test.each(sample(pinned, 0.4))(
  '$language/$name has its released positions',
  async ({ language, name, source, input }) => {
    const { run } = await showOnBoard(await runProgram(language, source, input));
    expect(positionsIn(run)).toBe(RELEASED[`${language}/${name}`]);
  },
);
