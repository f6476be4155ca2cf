import { expect, test } from 'vitest';
import { showOnBoard } from '$lib/boards';
import RELEASED from '../released/positions.json';
import { runProgram } from '../support/engines.js';
import { PINNED_PROGRAMS, positionsIn } from '../support/positions.js';
import { sample } from '../support/sample.js';

const pinned = PINNED_PROGRAMS.filter(({ language, name }) => RELEASED[`${language}/${name}`]);

/** These print their moves at the end. Each move is shown in the call that planned it. */
const PRINTS_A_PLAN = ['c/recorded-moves', 'java/one-line-string'];
const stepsBeforeMoves = (positions) => /: (\w*[()] ?)+(?=\d|print|$)/.exec(positions)[0];

test.each(sample(pinned, 0.4))(
  '$language/$name has its released positions',
  async ({ language, name, source, input }) => {
    const { run } = await showOnBoard(await runProgram(language, source, input));
    const id = `${language}/${name}`;
    const compared = PRINTS_A_PLAN.includes(id) ? stepsBeforeMoves : String;
    expect(compared(positionsIn(run))).toBe(compared(RELEASED[id]));
  },
);
