import { expect, test } from 'vitest';
import { sheetNames, sheetRows, tableInstruction } from '$lib/sharing/worksheet';
import { trustBelow } from '$lib/trace/trust';
import { sharingWordsFor } from '$lib/sharing/words';
import { SOLVER_NAMES } from '../support/reference.js';
import { runOf } from '../support/runs.js';

function tableOf(solver, disks, depth = Infinity) {
  const run = runOf(solver, disks, 0, 2);
  const rows = sheetRows(run, trustBelow(depth));
  return [rows.length, tableInstruction(sharingWordsFor('en'), run, rows)];
}

test('the table asks for what its rows are', () => {
  expect(tableOf('classic', 5)).toEqual([31, 'List the moves in order.']);
  expect(tableOf('classic', 6)).toEqual([32, 'List the first 32 moves in order.']);
  expect(tableOf('classic', 6, 1)).toEqual([3, 'List the moves and trusted calls in order.']);
  expect(tableOf('classic', 9, 5)).toEqual([
    32,
    'List the moves and trusted calls in order, until the table is full.',
  ]);
});

test('a table with rows to spare never says that it stops short', () => {
  for (const solver of SOLVER_NAMES) {
    for (let disks = 1; disks <= 7; disks++) {
      for (const depth of [1, 2, 3, 4, 5, Infinity]) {
        const [rows, instruction] = tableOf(solver, disks, depth);
        if (rows < 32)
          expect(instruction, `${solver} ${disks} ${depth}`).not.toMatch(/first|until/);
      }
    }
  }
});

test('peg names are shortened only where they do not fit, and then explained', () => {
  const abc = [...'ABC'];
  expect(sheetNames(abc)).toEqual({ legend: abc, inSentences: abc, inCells: abc });
  const towers = ['Left tower', 'Middle tower', 'Right tower'];
  expect(sheetNames(towers)).toEqual({
    legend: ['Left tower (L)', 'Middle tower (M)', 'Right tower (R)'],
    inSentences: towers,
    inCells: [...'LMR'],
  });
  expect(sheetNames(abc.map((letter) => letter + 'x'.repeat(60))).inSentences).toEqual(abc);
});
