import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { chooseWindow } from '$lib/player/layout/choose-window';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { TreeView } from '$lib/player/tree/tree-view.svelte';
import { cursorAt, placeOf } from '$lib/workbench/place';
import { showOnBoard } from '$lib/boards';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { writeSettings, writtenIn } from '$lib/hanoi/settings';
import { queryOf } from '$lib/settings/write';
import { pathTo } from '$lib/trace/path';
import { lastPosition } from '$lib/trace/run';
import { runProgram } from '../support/engines.js';
import { anyPuzzle } from '../support/runs.js';
import { FULL } from '../support/sample.js';

// Nothing here waits for an animation.
vi.stubGlobal('requestAnimationFrame', () => 0);
vi.stubGlobal('cancelAnimationFrame', () => {});

const LAPTOP = { width: 715, height: 260 };
const SIZES = [LAPTOP, { width: 350, height: 150 }, { width: 1000, height: 400 }];

function screenOf(playback, size) {
  const screen = { playback, size };
  const view = new TreeView(
    () => playback,
    () => screen.size,
  );
  screen.drawn = () => ({
    nodes: view.layout?.nodes.map(({ step, shape, x, y }) => `${step.start} ${shape} ${x} ${y}`),
    trail: view.trail.map(({ start }) => start),
    marked: [view.window?.start, view.window?.end],
  });
  return screen;
}

const share = (whole, k) => (whole * BigInt(k)) / 997n;
const ACTIONS = {
  step: ({ playback }) => playback.step(),
  back: ({ playback }) => playback.back(),
  stepOver: ({ playback }) => playback.stepOver(),
  stepInto: ({ playback }) => playback.stepInto(),
  stepOut: ({ playback }) => playback.stepOut(),
  seek: ({ playback }, k) => playback.seek(share(playback.run.size.effects, k)),
  scrub: ({ playback }, k) => playback.scrubTo(share(lastPosition(playback.run), k)),
  depth: ({ playback }, k) => playback.choose({ depth: ['1', '2', '4', 'all', 'all'][k % 5] }),
  resize: (screen, k) => (screen.size = SIZES[k % SIZES.length]),
  trust({ playback }, k) {
    const path = pathTo(playback.run, playback.cursor.position + 1n);
    const call = path.at(-1 - (k % 3));
    if (call?.kind === 'call' && call.level > 1) playback.setTrusted(call, k % 2 === 0);
  },
};
const anyWalk = fc.array(
  fc.tuple(fc.constantFrom('step', 'step', 'back', ...Object.keys(ACTIONS)), fc.nat(997)),
  { minLength: 20, maxLength: 30 },
);

function expectSameAsReopened(playback, walk, reopen) {
  const sender = screenOf(playback, LAPTOP);
  sender.drawn();
  for (const [action, k] of walk) {
    ACTIONS[action](sender, k);
    const drawn = sender.drawn();
    expect(drawn).toEqual(screenOf(reopen(playback), sender.size).drawn());
    const current = playback.moment.stack.at(-1)?.call;
    // A main program that makes just one call is not drawn.
    if (current && (current.level > 1 || !current.notes))
      expect(drawn.nodes).toContainEqual(expect.stringMatching(`^${current.start} open`));
  }
}

const fromLink = ({ view }) =>
  new SolverPlayback(writtenIn(new URLSearchParams(queryOf(writeSettings(view)))));

test('six disks after Don’t care how, Step, Step, Don’t care how are drawn as their link is', () => {
  const walk = ['stepOver', 'step', 'step', 'stepOver'].map((action) => [action]);
  expectSameAsReopened(new SolverPlayback({ disks: '6' }), walk, fromLink);
});

test('after any walk, the tree is drawn as a fresh player draws its link', () => {
  const puzzles = fc
    .oneof({ arbitrary: anyPuzzle(10), weight: 5 }, anyPuzzle(64))
    .filter(({ solver, n }) => solver !== 'iterative' && n > 3);
  fc.assert(
    fc.property(puzzles, anyWalk, ({ solver, n, pair }, walk) => {
      const [from, to] = pair.map((peg) => 'ABCD'[peg]);
      expectSameAsReopened(new SolverPlayback({ solver, disks: `${n}`, from, to }), walk, fromLink);
    }),
    { numRuns: FULL ? 30 : 15 },
  );
});

/** A way to open players on one run of a learner's program. */
async function playersFor(source) {
  const shown = await showOnBoard(await runProgram('javascript', source));
  return () => new RecordingPlayback(shown);
}

const FIB = 'function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n';
const loopOf = (count) => `${FIB}for (let i = 0; i < ${count}; i++) fib(i % 2);`;

test.each([
  ['a branching recursion', `${FIB}fib(11);`],
  ['a long loop', loopOf(1100)],
  ['a loop that prints', `${FIB}for (let i = 0; i < 60; i++) console.log(fib(i % 8));`],
])('after any walk through %s, the tree is drawn as its shared place is', async (_, source) => {
  const open = await playersFor(source);
  function reopen({ run, cursor }) {
    const playback = open();
    playback.jump(cursorAt(run, placeOf(run, cursor)));
    return playback;
  }
  fc.assert(
    fc.property(anyWalk, (walk) => expectSameAsReopened(open(), walk, reopen)),
    { numRuns: 6 },
  );
});

/** Each window in turn, from the start of a run to its end. */
function windowsOf(playback) {
  const windows = new Map();
  let changes = -1;
  for (let last; ; playback.step()) {
    const { stack, position, done } = playback.moment;
    if (done) return { changes, windows: [...windows.values()] };
    const calls = stack.map(({ call }) => call);
    const window = chooseWindow(calls, playback.trust, LAPTOP, position);
    const key = `${window.step.start} ${window.slice?.start}`;
    if (key !== last) changes++;
    windows.set((last = key), window);
  }
}

// Four disks fit whole: a window for each such call, entered and left. Above them a window shows two
// levels, so with eight disks each of the four 6-disk calls has one as well.
test.each([
  [6, 2 * 4],
  [8, 2 * 16 + 2 * 4],
])('a full play of %i disks changes the window %i times', (disks, changes) => {
  expect(windowsOf(new SolverPlayback({ disks: `${disks}` })).changes).toBe(changes);
});

test('a loop of small calls is shown a slice at a time, and no call is left out', async () => {
  const { changes, windows } = windowsOf((await playersFor(loopOf(200)))());
  const shown = windows.flatMap(({ children }) => children.map(({ step }) => step.start));
  expect(new Set(shown).size).toBe(200);
  expect(changes).toBe(windows.length - 1);
  expect(changes).toBeLessThan(200 / 5);
});
