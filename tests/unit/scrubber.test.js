import { expect, test, vi } from 'vitest';
import { SOLVERS } from '$lib/hanoi/solvers';
import { Talk } from '$lib/lessons/lecture/talk.svelte';
import { scrubberScale } from '$lib/player/controls/scrubber-scale';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { lessonWordsFor } from '$lib/lessons/words';

vi.stubGlobal('requestAnimationFrame', () => 0);
vi.stubGlobal('cancelAnimationFrame', () => {});

const thumbOf = (playback) => scrubberScale(playback).fractionAt(playback.cursor.position);

test.each(SOLVERS.map(({ name }) => name))('steps of %s end at the end of the track', (solver) => {
  const total = new SolverPlayback({ solver }).run.size.effects;
  for (const until of [undefined, 1n, total - 1n, total]) {
    for (const more of [{}, { depth: '1' }, { steps: 'moves' }]) {
      const playback = new SolverPlayback({ solver, until: until?.toString(), ...more });
      while (!playback.atEnd) playback.step();
      const { end, positionAt } = scrubberScale(playback);
      expect(thumbOf(playback)).toBe(end);
      expect(end === 1).toBe(until === undefined || until === total);
      playback.scrubTo(positionAt(1));
      expect(playback.moment.done).toBe(true);
    }
  }
});

test('three moves take a third of the track each', () => {
  const playback = new SolverPlayback({ solver: 'iterative', disks: '2', until: '3' });
  const thumbs = [1, 2, 3].map(() => (playback.step(), thumbOf(playback).toFixed(2)));
  expect(thumbs).toEqual(['0.33', '0.67', '1.00']);
});

test('a scene whose last phrase shows the last move ends at the end of the track', () => {
  const cues = ['0', '7'].map((move) => ({ html: '', written: { move } }));
  const talk = new Talk([{ kind: 'player', heading: '', written: {}, cues }], lessonWordsFor('en'));
  talk.show(0);
  expect(thumbOf(talk.playback)).toBe(0);
  talk.next();
  expect(thumbOf(talk.playback)).toBe(1);
});
