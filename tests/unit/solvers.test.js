import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveList } from '$lib/hanoi/move-list';
import { SOLVERS } from '$lib/hanoi/solvers';
import { disksToPark } from '$lib/hanoi/solvers/four-pegs/split';
import { momentAt } from '$lib/trace/moment';
import { positionOfEffect } from '$lib/trace/path';
import { trustBelow } from '$lib/trace/trust';
import * as reference from '../support/reference.js';
import { anyPuzzle, runOf } from '../support/runs.js';

const list = (name, n, [source, target], options) =>
  [...moveList(runOf(name, n, source, target), { pegs: [...'ABCD'], ...options })].join('');

const afterMove = (run, move) =>
  momentAt(run, { position: positionOfEffect(run, move), trust: trustBelow(Infinity) });

test('the reference covers every solver', () => {
  expect(SOLVERS.map(({ name }) => name)).toEqual(reference.SOLVER_NAMES);
});

test.each([
  [2, 2, 'AB AC BC'],
  [3, 2, 'AC AB CB AC BA BC AC'],
  [4, 2, 'AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC'],
  [3, 1, 'AB AC BC AB CA CB AB'],
])('%i disks to peg %i take the textbook moves', (n, target, expected) => {
  for (const name of ['classic', 'zero-base', 'iterative']) {
    const run = runOf(name, n, 0, target);
    const moves = Array.from({ length: 2 ** n - 1 }, (_, k) => {
      const { from, to } = afterMove(run, BigInt(k + 1)).arrival.step;
      return 'ABC'[from] + 'ABC'[to];
    });
    expect(moves.join(' ')).toBe(expected);
  }
});

test.each([
  ['classic', 2, [1, 3, 7, 15, 31]],
  ['shuttle', 2, [1, 4, 13, 40, 121]],
  ['adjacent', 2, [2, 8, 26, 80, 242]],
  ['cyclic', 2, [2, 7, 21, 59, 163]],
  ['cyclic', 1, [1, 5, 15, 43, 119]],
  ['four-pegs', 3, [1, 3, 5, 9, 13]],
])('%s to peg %i takes the published number of moves', (name, target, counts) => {
  expect(counts.map((_, i) => Number(runOf(name, i + 1, 0, target).size.effects))).toEqual(counts);
});

test('sizes are exact up to 64 disks', () => {
  for (let n = 0; n <= 64; n++) {
    const [two, three] = [2n ** BigInt(n), 3n ** BigInt(n)];
    expect(runOf('classic', n).size).toEqual({ effects: two - 1n, calls: two - 1n, depth: n });
    expect(runOf('zero-base', n).size).toEqual({
      effects: two - 1n,
      calls: 2n * two - 1n,
      depth: n + 1,
    });
    expect(runOf('iterative', n).size).toEqual({ effects: two - 1n, calls: 1n, depth: 1 });
    expect(runOf('shuttle', n).size.effects).toBe((three - 1n) / 2n);
    expect(runOf('adjacent', n).size.effects).toBe(three - 1n);
    expect(runOf('four-pegs', n, 0, 3).size.effects).toBe(reference.frameStewart(n).moves);
  }
  expect(runOf('classic', 64).size.effects).toBe(18_446_744_073_709_551_615n);
  expect(runOf('four-pegs', 10, 0, 3).size.effects).toBe(49n);
  expect(runOf('four-pegs', 64, 0, 3).size.effects).toBe(18_433n);
});

test('four pegs park the smallest best number of disks', () => {
  for (let n = 2; n <= 64; n++) expect(disksToPark(n)).toBe(reference.frameStewart(n).k);
});

test.each(['classic', 'zero-base', 'iterative'])(
  'any move of 64 disks by %s matches the bits of its number',
  (name) => {
    const run = runOf(name, 64);
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: 2n ** 64n - 1n }), (move) => {
        const moment = afterMove(run, move);
        expect(moment.effects).toBe(move);
        expect(run.pegsAt(moment.position)).toEqual(reference.pegsFromBits(64, move));
        expect(moment.arrival.step.disk).toBe(1 + /0*$/.exec(move.toString(2))[0].length);
      }),
    );
  },
);

test.each(reference.SOLVER_NAMES)('any move of 64 disks by %s is legal', (name) => {
  const run = runOf(name, 64);
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: run.size.effects }), (move) => {
      const pegs = run.pegsAt(afterMove(run, move - 1n).position);
      const after = afterMove(run, move);
      const { disk, from, to } = after.arrival.step;
      expect(pegs[from].pop()).toBe(disk);
      expect(pegs[to].at(-1) ?? Infinity).toBeGreaterThan(disk);
      expect(reference.RULES[name]?.(from, to)).not.toBe(false);
      pegs[to].push(disk);
      expect(run.pegsAt(after.position)).toEqual(pegs);
    }),
    { numRuns: 50 },
  );
});

test('any part of a move list equals that part of the plain solver’s', () => {
  fc.assert(
    fc.property(anyPuzzle(7), fc.nat(300), fc.nat(3000), ({ solver, n, pair }, skip, count) => {
      const expected = reference
        .moveLines(solver, n, ...pair)
        .map((line, index) => `${index + 1}: ${line}\n`)
        .slice(skip, skip + count);
      const format = '{step}: Move disk {disk} from {from} to {to}';
      expect(list(solver, n, pair, { format, skip: BigInt(skip), count: BigInt(count) })).toBe(
        expected.join(''),
      );
    }),
    { numRuns: 60 },
  );
});

test('a list that reuses blocks equals the plain solver’s', () => {
  const expected = `${reference.moveLines('classic', 14, 0, 2).join('\n')}\n`;
  expect(list('classic', 14, [0, 2], { format: 'move' })).toBe(expected);
});

test.each([
  ['move', 'Move disk 1 from A to C'],
  ['moved', 'Disk 1 moved from A to C'],
  ['arrow', 'A->C'],
  ['to', 'A To C'],
  ['pair', 'A C'],
  ['numbered', '1. A → C'],
  ['lab', 'moveSingleDisc(A, C, B)'],
  ['{ FROM }$&{} {to}', 'A$&{} C'],
])('the format %s prints %s', (format, line) => {
  expect(list('classic', 1, [0, 2], { format })).toBe(`${line}\n`);
});

test('a peg name that looks like a field stays text', () => {
  const pegs = ['{to}', 'B', '{step}'];
  expect(list('classic', 1, [0, 2], { format: 'numbered', pegs })).toBe('1. {to} → {step}\n');
});
