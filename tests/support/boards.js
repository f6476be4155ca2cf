import { vi } from 'vitest';
import { showOnBoard } from '$lib/boards';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { runProgram } from './engines.js';

/** A program in the player, as its element would open it. */
export async function play(language, source, settings = {}, input = '') {
  vi.stubGlobal('requestAnimationFrame', () => 0);
  vi.stubGlobal('cancelAnimationFrame', () => {});
  const playback = new RecordingPlayback(
    await showOnBoard(await runProgram(language, source, input)),
    settings,
  );
  await playback.loadBoard();
  return playback;
}

/** What the element's `state.board` is now. */
export function boardOf({ board, moment }) {
  const state = board?.state(moment);
  return state ? { kind: board.kind, ...state } : null;
}

/** Steps to the end, and stops at each moment on the way. */
export function* stopsOf(playback) {
  for (yield playback; !playback.atEnd; yield playback) playback.step();
}

/** Steps to the end, and takes some of the calls on the way as one step. */
export function* walk(playback, trusts) {
  for (let step = 0; !playback.atEnd; step++) {
    yield playback;
    if (trusts[step % trusts.length]) playback.stepOver();
    else playback.step();
  }
}
