import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import type { Sentence } from '$lib/player/sentence';
import { trustsAny } from '$lib/trace/trust';
import type { en } from '../words/en';

/**
 * The sentence for a newcomer, who is led to trust both of the first call's own calls.
 * Anywhere else in the run it is the usual one.
 */
export function firstStep(
  usual: Sentence,
  { settings, moment, run, trust, playing, nextIsTrusted }: SolverPlayback,
  say: (typeof en)['welcome'],
): Sentence {
  const { solver, disks } = settings;
  const { arrival, next, stack } = moment;
  if (solver.name !== 'classic' || disks < 2 || stack.length > 1 || playing) return usual;
  if (!arrival || moment.position === 0n) return nextIsTrusted ? usual : say.opening(disks - 1);
  if (stack.length === 0)
    return trustsAny(trust, run.size.depth) ? { ...usual, invitation: say.end } : usual;
  const invitation = next?.kind === 'call' && !nextIsTrusted ? say.trustAgain : say.step;
  return { ...usual, invitation };
}
