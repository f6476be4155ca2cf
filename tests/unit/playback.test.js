import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { fromStart } from '$lib/settings/view';
import { writeSettings } from '$lib/hanoi/settings';
import { pathTo } from '$lib/trace/path';
import { fullTrace } from '../support/reference.js';
import { anyPuzzle } from '../support/runs.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(() => run(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => vi.useRealTimers());

/** What a viewer should see, worked out by scanning the list of every event. */
class ListViewer {
  at = 0;
  chosen = new Map();
  jumpedInto = new Set();

  constructor(events, depth, stops) {
    Object.assign(this, { events, depth, stops, last: events.length - 1 });
  }

  trusts = (call) =>
    call.level > 1 &&
    !this.jumpedInto.has(call) &&
    (this.chosen.get(call) ?? call.level > this.depth);
  visible = (at) => !this.events[at].stack.some(this.trusts);

  isStop(at) {
    if (at === 0 || at === this.last) return true;
    if (!this.visible(at)) return false;
    const { kind, call, moves } = this.events[at];
    const carried = kind === 'return' && this.trusts(call) && moves > this.events[call.start].moves;
    return this.stops === 'all' || kind === 'move' || carried;
  }

  walk(by) {
    if (!this.events[this.at + by]) return;
    do this.at += by;
    while (!this.isStop(this.at));
  }

  settle(at) {
    for (this.at = Math.min(at, this.last); !this.visible(this.at);) this.at--;
  }

  set(call, trusted) {
    this.chosen.set(call, trusted);
    if (!trusted || !this.jumpedInto.has(call)) return;
    this.jumpedInto = new Set([...this.jumpedInto].filter(({ level }) => level < call.level));
  }

  takeNextCall(trusted) {
    const { kind, call } = this.events[this.at + 1] ?? {};
    if (kind !== 'enter') return this.walk(1);
    this.set(call, trusted);
    this.at = trusted ? call.end : this.at + 1;
  }

  seek(move) {
    const wanted = Math.min(move, this.events[this.last].moves);
    this.at = this.events.findIndex(({ moves }) => moves === wanted);
    if (!this.visible(this.at)) this.jumpedInto = new Set(this.events[this.at].stack);
  }
}

const ACTIONS = {
  step: (p, v) => (p.step(), v.walk(1)),
  back: (p, v) => (p.back(), v.walk(-1)),
  stepOver: (p, v) => (p.stepOver(), v.takeNextCall(true)),
  stepInto: (p, v) => (p.stepInto(), v.takeNextCall(false)),
  stepOut: (p, v) => (p.stepOut(), (v.at = v.events[v.at].stack.at(-1)?.end ?? v.last)),
  seek: (p, v, k) => (p.seek(BigInt(k)), v.seek(k)),
  scrub: (p, v, k) => (p.scrubTo(BigInt(k * 3)), v.settle(k * 3)),
  depth(p, v, k) {
    p.choose({ depth: `${1 + (k % 5)}` });
    Object.assign(v, { depth: 1 + (k % 5), chosen: new Map(), jumpedInto: new Set() });
    v.settle(v.at);
  },
  trustAnyCall(p, v, k) {
    const call = v.events[k % v.events.length].stack.at(-1);
    if (!call || call.level === 1) return;
    p.setTrusted(pathTo(p.run, BigInt(call.start + 1)).at(-1), true);
    v.set(call, true);
    v.settle(v.at);
  },
};

test('after any actions, a moment equals the plain solver’s, and a link restores it', () => {
  const actions = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(45)), {
    maxLength: 40,
    size: 'max',
  });
  const depths = fc.constantFrom(1, 2, 3, 99);
  const stops = fc.constantFrom('all', 'moves');
  fc.assert(
    fc.property(anyPuzzle(5), depths, stops, actions, ({ solver, n, pair }, depth, steps, list) => {
      const { events } = fullTrace(solver, n, ...pair);
      const viewer = new ListViewer(events, depth, steps);
      const [from, to] = pair.map((peg) => 'ABCD'[peg]);
      const playback = new SolverPlayback({
        solver,
        disks: `${n}`,
        from,
        to,
        depth: `${depth}`,
        steps,
      });
      for (const [action, k] of list) {
        ACTIONS[action](playback, viewer, k);
        const { position, effects, stack } = playback.moment;
        const expected = events[viewer.at];
        expect([Number(position), Number(effects), playback.run.pegsAt(position)]).toEqual([
          viewer.at,
          expected.moves,
          expected.pegs,
        ]);
        expect(
          stack.map(({ call: { name, task } }) => [name, task.n, task.source, task.target]),
        ).toEqual(expected.stack.map(({ name, n, source, target }) => [name, n, source, target]));
      }
      expect(new SolverPlayback(writeSettings(playback.view)).cursor).toEqual(playback.cursor);
    }),
    { numRuns: 300 },
  );
});

test('play runs to the end, stops, and asks for no more frames', () => {
  const playback = new SolverPlayback({ disks: '2' });
  playback.play();
  vi.advanceTimersByTime(60_000);
  expect([playback.moment.done, playback.playing, vi.getTimerCount()]).toEqual([true, false, 0]);
});

test('a high speed counts moves a second, with no tween', () => {
  const playback = new SolverPlayback({ disks: '64', speed: '5000' });
  playback.resume();
  vi.advanceTimersByTime(1600);
  expect(Number(playback.moment.effects) / 1.6).toBeCloseTo(5000, -1);
  expect(playback.flight.step).toBeUndefined();
});

test('play, step and end stop at `until`, and replay starts from `move`', () => {
  const playback = new SolverPlayback({ move: '2', until: '5', depth: '1' });
  playback.play();
  vi.advanceTimersByTime(60_000);
  playback.step();
  playback.end();
  expect([playback.moment.effects, playback.playing]).toEqual([5n, false]);
  playback.play();
  expect([playback.moment.effects, playback.playing]).toEqual([2n, true]);
});

test('going back in mid-air turns the disk round where it is', () => {
  const playback = new SolverPlayback({ disks: '1' });
  playback.step();
  vi.advanceTimersByTime(320);
  const { progress } = playback.flight;
  playback.back();
  vi.advanceTimersByTime(32);
  expect(playback.flight.progress).toBeLessThan(progress);
  expect(playback.flight.progress).toBeGreaterThan(0.2);
});

test('a viewer’s choice drops the settings that it outdates', () => {
  const playback = new SolverPlayback({ code: 'java', move: '7' });
  playback.choose({ solver: 'four-pegs' });
  expect(playback.problems).toEqual([]);
  expect(writeSettings(playback.view)).toEqual({ solver: 'four-pegs' });
});

test('an author’s bad value is mended by the next change', () => {
  const playback = new SolverPlayback({ from: 'A', to: 'C' });
  playback.configure({ to: 'A' });
  playback.configure({ from: 'C' });
  expect([playback.problems, playback.settings.from, playback.settings.to]).toEqual([[], 2, 0]);
});

const namesOf = (problems) => problems.map(({ name }) => name);
const SHARED = { disks: '6', depth: '2', at: '120', trusted: '96', opened: '97', reveal: '120' };

test.each([
  { disks: '3' },
  { disks: '0' },
  { solver: 'four-pegs' },
  { solver: 'iterative' },
  { disks: '3', move: '20', until: '40' },
  { disks: '3', at: '5' },
])('a shared view that is edited to %o starts afresh, with no message', (edit) => {
  const playback = new SolverPlayback({ ...SHARED, ...edit });
  const { disks, solver } = { ...SHARED, ...edit };
  expect(playback.problems).toEqual([]);
  expect(playback.view).toEqual(new SolverPlayback({ disks, solver, depth: '2' }).view);
});

test.each([
  [{ at: 'start' }, 'at'],
  [{ trusted: '0,x' }, 'trusted'],
  [{ move: '8' }, 'move'],
  [{ ...SHARED, disks: 'six' }, 'disks'],
])('a slip in %o still gets its message, and no other', (written, name) => {
  expect(namesOf(new SolverPlayback(written).problems)).toEqual([name]);
});

test.each([{ disks: '3' }, { disks: '7' }, { solver: 'cyclic' }, { from: 'B' }, { to: 'B' }])(
  'an author’s change to %o leaves the old view behind',
  (change) => {
    const playback = new SolverPlayback(SHARED);
    playback.configure(change);
    expect(playback.problems).toEqual([]);
    expect(writeSettings(playback.view)).toEqual(
      writeSettings(new SolverPlayback({ disks: '6', depth: '2', ...change }).view),
    );
  },
);

test('an author’s `move` and `until` last while the run has them, and may be set ahead of it', () => {
  const playback = new SolverPlayback({ disks: '6', move: '5', until: '40' });
  playback.configure({ disks: '3' });
  expect([playback.problems, playback.moment.effects]).toEqual([[], 5n]);
  playback.configure({ disks: '2' });
  expect([playback.problems, playback.moment.effects]).toEqual([[], 0n]);
  playback.configure({ at: '100' });
  playback.configure({ disks: '6' });
  expect(playback.cursor.position).toBe(100n);
});

test.each(['step', 'back', 'play', 'stepOver', 'stepOut', 'end', 'restart'])(
  'messages about values that are gone last until the viewer’s next %s',
  (action) => {
    const playback = new SolverPlayback({ speed: 'fast', autoplay: '' });
    playback.choose({ disks: '99' });
    playback.resume();
    vi.advanceTimersByTime(10_000);
    playback.pause();
    expect(namesOf([...playback.refused, ...playback.problems])).toEqual(['disks', 'speed']);
    playback[action]();
    expect([...playback.refused, ...playback.problems]).toEqual([]);
  },
);

test('a message about an attribute lasts as long as the attribute, and a refusal does not', () => {
  const playback = new SolverPlayback({ speed: 'fast' }, { keepsProblems: true });
  playback.step();
  playback.choose({ disks: '99' });
  playback.configure({ disks: '4' });
  expect(namesOf([...playback.refused, ...playback.problems])).toEqual(['speed']);
});

test('a view shared from its start keeps the chosen trust, and not the path that a jump opened', () => {
  const playback = new SolverPlayback({ disks: '5', depth: '1', move: '2' });
  playback.seek(20n);
  expect(writeSettings(fromStart(playback.view))).toEqual({ disks: '5', depth: '1' });
  const trusting = new SolverPlayback({ disks: '5' });
  trusting.stepOver();
  expect(writeSettings(fromStart(trusting.view))).toEqual({ disks: '5', trusted: '0' });
});

test.each(['en', 'zh'])('no sentence in %s asks for what cannot be done', (lang) => {
  const playback = new SolverPlayback({ lang });
  playback.end();
  const { replay, dontCare, step } = playback.words.controls;
  expect(playback.sentence.invitation).toContain(replay);
  expect(playback.sentence.invitation).not.toMatch(new RegExp(`${dontCare}|${step}`));

  expect(new SolverPlayback({ lang, until: '0' }).sentence.invitation).toBeUndefined();
  const treeless = new SolverPlayback({ lang, depth: '1', panels: 'pegs,sentence,controls' });
  treeless.end();
  expect(treeless.sentence.invitation).toBeUndefined();
});
