import { lastPosition, type Run } from '$lib/trace/run';
import type { Playback } from '../playback.svelte';

/** A long run needs the tree's heading for its trail, and a line of its own for its counts. */
export const isLong = ({ size }: Run): boolean => size.effects > 30n;

/** A recorded run may have no effects to count. */
export const countsSteps = ({ linesAfter, size }: Run): boolean =>
  !!linesAfter && size.effects === 0n;

/** "Move 6 of 7", or "Moves 1–7 of 15" just after a trusted call. */
export function progressText({ words, moment, run }: Playback, terse = false): string {
  const { arrival, effects } = moment;
  if (countsSteps(run)) return words.progress.steps(moment.position, lastPosition(run));
  if (terse) return words.progress.terseCount(effects, run.size.effects);
  const bundled = arrival?.kind === 'trusted' && arrival.step.effects > 0n && effects < 1_000_000n;
  const first = bundled ? arrival.step.effectsBefore + 1n : effects;
  return words.progress.count(first, effects, run.size.effects);
}
