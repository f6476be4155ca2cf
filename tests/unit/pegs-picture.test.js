import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { calloutsFor } from '$lib/hanoi/board/callouts';
import { boardFor, diskBoxes, NUMBERED_HEIGHT } from '$lib/hanoi/board/layout';
import { textWidth } from '$lib/player/layout/text';

const NAMES = [...'ABC'];

test('a named disk has its number on it or beside it, inside the picture and clear of the others', () => {
  const anyPlaces = fc.array(fc.nat(2), { minLength: 1, maxLength: 64, size: 'max' });
  const anySize = fc.record({
    width: fc.integer({ min: 290, max: 900 }),
    height: fc.integer({ min: 224, max: 400 }),
  });
  fc.assert(
    fc.property(
      anyPlaces,
      anySize,
      fc.array(fc.nat(63), { maxLength: 5 }),
      (places, size, picks) => {
        const disks = places.map((_, index) => places.length - index);
        const pegs = NAMES.map((_, peg) => disks.filter((_, index) => places[index] === peg));
        const named = [...new Set(picks.map((pick) => disks[pick % disks.length]))];
        const board = boardFor(size, disks.length, NAMES);
        const boxes = diskBoxes(board, pegs);
        const callouts = calloutsFor(board, boxes, named);

        for (const { disk, x, y, width, height } of boxes.filter(({ disk }) =>
          named.includes(disk),
        )) {
          const own = callouts.filter((callout) => callout.disk === disk);
          expect(own).toHaveLength(height < NUMBERED_HEIGHT ? 1 : 0);
          for (const { onDisk, at } of own) {
            expect([Math.abs(onDisk.x - x) < width / 2, onDisk.y]).toEqual([true, y]);
            expect(at.x + textWidth(`${disk}`)).toBeLessThanOrEqual(size.width);
            expect(at.y).toBeGreaterThan(7);
            const near = callouts.filter(
              (other) => Math.abs(other.at.x - at.x) < 19 && Math.abs(other.at.y - at.y) < 12,
            );
            expect(near).toEqual(own);
          }
        }
      },
    ),
    { seed: 1 },
  );
});

test('the roles have their room under the pegs, however short the picture', () => {
  // A role's chip ends 36 below the floor, or 57 where it has a line of its own.
  for (const height of [65, 80, 200]) {
    expect(boardFor({ width: 360, height }, 3, NAMES).floor + 36).toBeLessThan(height);
    expect(
      boardFor({ width: 360, height }, 3, ['Left', 'Middle', 'Right']).floor + 57,
    ).toBeLessThan(height);
  }
});

// The site's styles get their prefixes from its build, but those inside the scripts go as written.
test.each(['towerstep.js', 'towerstep-lessons.js'])('%s prefixes user-select, for iOS', (name) => {
  const script = readFileSync(`build/${name}`, 'utf8');
  expect(script.match(/-webkit-user-select:/g)).toHaveLength(
    script.match(/[^-]user-select:/g).length,
  );
});
