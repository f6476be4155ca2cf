import fc from 'fast-check';
import { expect, test } from 'vitest';
import { transferOf } from '$lib/hanoi/tower';
import { arrange, CARDS, naturalHeight } from '$lib/player/layout/arrange';
import { layOutPegs, diskBoxes } from '$lib/hanoi/board/layout';
import { evenTimeline } from '$lib/player/layout/timeline';
import { layOutTree } from '$lib/player/layout/tree';
import { chooseWindow } from '$lib/player/layout/choose-window';
import { SOLVER_PANELS } from '$lib/hanoi/settings';
import { PANELS } from '$lib/settings/schema';
import { settle } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';
import { anyPuzzle, runOf } from '../support/runs.js';

const anySize = fc.record({
  width: fc.integer({ min: 300, max: 900 }),
  height: fc.integer({ min: 140, max: 420 }),
});

/** A moment of any run up to 64 disks, at any depth. */
const anyView = fc
  .tuple(
    fc.oneof(anyPuzzle(6), anyPuzzle(64)),
    fc.constantFrom(1, 2, 5, Infinity),
    fc.bigInt({ min: 0n, max: 3n ** 70n }),
  )
  .filter(([{ n }]) => n > 0)
  .map(([{ solver, n, pair }, depth, seed]) => {
    const run = runOf(solver, n, ...pair);
    const cursor = settle(run, trustBelow(depth), seed % run.first.end);
    return { solver, n, run, trust: cursor.trust, moment: momentAt(run, cursor) };
  });

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-6 &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-6;

test('a flying disk or tower never passes through a peg or another disk, or leaves the picture', () => {
  const flying = anyView.filter(({ moment }) =>
    ['effect', 'trusted'].includes(moment.arrival.kind),
  );
  fc.assert(
    fc.property(flying, anySize, ({ n, run, moment: { position, arrival } }, size) => {
      const pegs = run.pegsAt(position);
      const board = layOutPegs(size, n, pegs.length, 42);
      const rods = pegs.map((_, peg) => ({
        x: board.pegX(peg),
        y: (board.pegTop + board.floor) / 2,
        width: 8,
        height: board.floor - board.pegTop,
      }));
      for (let progress = 0; progress <= 1; progress += 0.04) {
        const boxes = diskBoxes(board, pegs, transferOf(arrival.step), progress);
        const faults = boxes.filter(
          (box) =>
            box.y - box.height / 2 < 0 ||
            boxes.some((other) => other !== box && overlap(box, other)) ||
            rods.some((rod) => rod.x !== box.x && overlap(box, rod)),
        );
        expect([boxes.length, faults]).toEqual([n, []]);
      }
    }),
  );
});

test('the window shows the current call open, with moves in order and no labels overlapping', () => {
  const recursive = anyView.filter(({ solver }) => solver !== 'iterative');
  fc.assert(
    fc.property(recursive, anySize, ({ moment, trust }, size) => {
      const calls = moment.stack.map(({ call }) => call);
      const { nodes, boxHeight } = layOutTree(chooseWindow(calls, trust, size), size);
      expect(nodes.find(({ step }) => step.start === calls.at(-1).start).shape).toBe('open');
      expect(nodes.length).toBeLessThan(90);

      const moves = nodes.filter(({ shape }) => shape === 'effect').map(({ x }) => x);
      expect(moves).toEqual(moves.toSorted((a, b) => a - b));
      const boxes = nodes.map(({ x, y, room }) => ({ x, y, width: room, height: boxHeight }));
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['classic', 30, { width: 360, height: 150 }],
  ['classic', 30, { width: 700, height: 260 }],
  ['zero-base', 46, { width: 700, height: 260 }],
])('the whole %s tree of 4 disks shows, all %i nodes, in %o', (solver, count, size) => {
  const window = chooseWindow([runOf(solver, 4).first], trustBelow(Infinity), size);
  expect(layOutTree(window, size).nodes).toHaveLength(count);
});

test('the scrubber’s ends and middle are exact far beyond 2⁵³', () => {
  const length = 3n * 2n ** 64n - 4n;
  const timeline = evenTimeline(length);
  expect([0, 0.5, 1].map(timeline.positionAt)).toEqual([0n, length / 2n, length]);
});

test('every panel that is asked for has a place, and a wide page needs no tabs for the usual four', () => {
  const size = fc.record({
    width: fc.integer({ min: 300, max: 1900 }),
    height: fc.integer({ min: 320, max: 1200 }),
  });
  fc.assert(
    fc.property(fc.subarray([...PANELS]), size, (panels, room) => {
      const { stage, details } = arrange(panels, room);
      expect([...stage, ...details].flat()).toEqual(CARDS.filter((card) => panels.includes(card)));
    }),
  );
  const panels = SOLVER_PANELS.filter((panel) => panel !== 'moves');
  const { stage, details } = arrange(panels, {
    width: 900,
    height: naturalHeight({ panels }, 900),
  });
  expect([stage, details]).toEqual([
    [['board'], ['tree']],
    [['code'], ['stack']],
  ]);
});
