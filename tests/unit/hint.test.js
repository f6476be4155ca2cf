import { expect, test } from 'vitest';
import { reasonedHint, searchedHint } from '$lib/hanoi/hint';
import { breachOf } from '$lib/hanoi/rules';
import { solverNamed } from '../support/runs.js';

// Here a position is a string with each disk's peg, smallest disk first.

const pegsOf = (position, count) =>
  Array.from({ length: count }, (_, peg) =>
    [...position].flatMap((place, index) => (place == peg ? [index + 1] : [])).reverse(),
  );

function after(position, from, to) {
  const [moving, below] = [position.indexOf(from), position.indexOf(to)];
  if (moving < 0 || (below >= 0 && below <= moving)) return undefined;
  return position.slice(0, moving) + to + position.slice(moving + 1);
}

const pairs = (count) =>
  [...Array(count).keys()].flatMap((from, _, pegs) => pegs.map((to) => [from, to]));

/** Breadth-first, backwards from the goal. */
function distances(n, count, target, allowed) {
  const found = new Map([[`${target}`.repeat(n), 0]]);
  for (const [position, distance] of found) {
    for (const [from, to] of pairs(count)) {
      const before = allowed(to, from) && after(position, from, to);
      if (before && !found.has(before)) found.set(before, distance + 1);
    }
  }
  return found;
}

test.each([
  ['classic', 5, 3, () => true],
  ['adjacent', 4, 3, (from, to) => Math.abs(from - to) === 1],
  ['cyclic', 4, 3, (from, to) => ['01', '12', '20'].includes(`${from}${to}`)],
  ['four-pegs', 3, 4, () => true],
])(
  '%s hints are best moves from every position of up to %i disks',
  (name, most, count, allowed) => {
    for (let n = 1; n <= most; n++) {
      for (let target = 0; target < count; target++) {
        const all = distances(n, count, target, allowed);
        expect(all.size).toBe(count ** n);
        for (const [position, distance] of all) {
          const pegs = pegsOf(position, count);
          const hint =
            name === 'classic'
              ? reasonedHint(pegs, target)
              : searchedHint(pegs, target, solverNamed(name).routes);
          expect(hint?.left ?? 0n).toBe(BigInt(distance));
          if (!hint) continue;
          const { disk, from, to } = hint.move;
          expect([allowed(from, to), position.indexOf(from) + 1]).toEqual([true, disk]);
          expect(all.get(after(position, from, to))).toBe(distance - 1);
        }
      }
    }
  },
);

test('a move is refused exactly when it is illegal', () => {
  for (const position of distances(4, 3, 0, () => true).keys()) {
    for (const [from, to] of pairs(3)) {
      expect(!breachOf(pegsOf(position, 3), { from, to })).toBe(!!after(position, from, to));
    }
  }
});

test.each([
  [{ from: 2, to: 0 }, 'empty'],
  [{ disk: 3, from: 0, to: 2 }, 'buried'],
  [{ disk: 1, from: 0, to: 2 }, 'elsewhere'],
  [{ disk: 4, from: 0, to: 2 }, 'no-such-disk'],
  [{ from: 0, to: 1 }, 'smaller'],
  [{ from: 0, to: 0 }, 'same-peg'],
])('%o is refused as %s', (attempt, kind) => {
  expect(breachOf([[3, 2], [1], []], attempt).kind).toBe(kind);
});
