import { expect, test, vi } from 'vitest';
import { ReaderChoices } from '$lib/lessons/page/reader-choices';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';

vi.stubGlobal('matchMedia', () => ({ matches: true }));

function player(own) {
  const [playback, choices] = [new SolverPlayback(own), new ReaderChoices()];
  return { playback, choices, show: (view) => choices.open(playback, own, { ...own, ...view }) };
}

test('phrases keep how the reader chose to see a run, and set which run and where', () => {
  const { playback, show } = player({ disks: '4', code: 'c' });
  playback.choose({
    code: 'python',
    order: 'target-spare',
    speed: '2',
    steps: 'moves',
    disks: '6',
  });
  for (const at of [1n, 2n]) {
    show({ at: `${at}` });
    expect(playback.settings).toMatchObject({
      code: 'python',
      order: 'target-spare',
      speed: 2,
      steps: 'moves',
      disks: 4,
      at,
    });
  }
});

test('a phrase about a language shows it, and the next goes back to the one before', () => {
  const { playback, show } = player({});
  const codeAfter = (view) => (show(view), playback.settings.code);
  expect([{ code: 'c' }, {}].map(codeAfter)).toEqual(['c', 'python']);
  playback.choose({ code: 'java' });
  expect([{ code: 'python' }, {}].map(codeAfter)).toEqual(['python', 'java']);
});

test('a solver with no listing in the chosen language shows no error', () => {
  const { playback, show } = player({});
  playback.choose({ code: 'java' });
  show({ solver: 'cyclic' });
  expect([playback.settings.code, playback.problems]).toEqual(['python', []]);
  show({});
  expect(playback.settings.code).toBe('java');
});

test('a choice reaches that player’s scene, and no other', () => {
  const { playback, choices } = player({ disks: '4', code: 'python' });
  playback.choose({ code: 'java' });
  choices.note(playback, { disks: '4', code: 'python' });
  const codes = ['4', '5'].map((disks) => {
    const own = { disks, code: 'python' };
    const scene = new SolverPlayback(own);
    choices.open(scene, own, own);
    return scene.settings.code;
  });
  expect(codes).toEqual(['java', 'python']);
});
