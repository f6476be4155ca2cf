import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { momentOf, whatIf } from '$lib/exercises/excerpt/excerpt';
import { ExcerptPlayback } from '$lib/exercises/excerpt/playback.svelte';
import { readExercise } from '$lib/exercises/settings';
import { exerciseWordsFor } from '$lib/exercises/words';
import { move } from '$lib/hanoi/steps';
import { runOf } from '../support/runs.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(() => run(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => vi.useRealTimers());

const context = { ...readExercise({ kind: 'predict' }), words: exerciseWordsFor('en') };
const playbackOf = (excerpt) => new ExcerptPlayback(excerpt, () => context);
const run = runOf('classic', 3, 0, 2);
const framesOf = ({ moment, narrator }) =>
  moment.stack.map((frame) => Object.values(narrator.frame(frame, moment)).join(' ').trim());

test('an excerpt plays from its start to its stop, and then from its start again', () => {
  const playback = playbackOf({ run, start: 2n, stop: 5n, counted: true });
  for (let time = 0; time < 2; time++) {
    playback.play();
    expect(playback.moment.position).toBe(2n);
    vi.runAllTimers();
    expect([playback.moment.position, playback.playing]).toEqual([5n, false]);
    expect(playback.picture.pegs).toEqual([[3], [2], [1]]);
    expect(playback.sentence.text).toBe('2 moves so far');
  }
});

test.each([
  ['legal', 1, [[3, 2], [1], []], ''],
  ['illegal', 3, [[3, 2, 1], [], []], expect.stringContaining('Disk 3 is under')],
])('a frame’s callers wait while it tries a move that is %s', (_, disk, pegs, caption) => {
  const playback = playbackOf(whatIf(momentOf(run, 2n), [move('base', disk, 0, 1)]));
  playback.play();
  vi.runAllTimers();
  expect(framesOf(playback)).toEqual([
    'hanoi(3, A, B, C) waiting at line 5',
    'hanoi(2, A, C, B) waiting at line 5',
    'hanoi(1, A, B, C)',
  ]);
  expect([playback.picture.pegs, playback.sentence.text]).toEqual([pegs, caption]);
});
