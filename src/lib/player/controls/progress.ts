import type { Solution } from '$lib/hanoi/solver';
import { lastPosition } from '$lib/trace/run';
import type { Playback } from '../playback.svelte';

/** A long run needs the tree's heading for its trail, and a line of its own for its counts. */
export const isLong = ({ size }: Solution): boolean => size.effects > 30n;

/** "Move 6 of 7", or "Moves 1–7 of 15" just after a trusted call. */
export function progressText({ words, moment, run, isRecorded }: Playback, terse = false): string {
  const { arrival, moves } = moment;
  if (isRecorded && run.size.effects === 0n)
    return words.progress.steps(moment.position, lastPosition(run));
  if (terse) return words.progress.terseCount(moves, run.size.effects);
  const bundled = arrival?.kind === 'trusted' && arrival.step.effects > 0n && moves < 1_000_000n;
  return words.progress.count(
    bundled ? arrival.step.effectsBefore + 1n : moves,
    moves,
    run.size.effects,
  );
}
