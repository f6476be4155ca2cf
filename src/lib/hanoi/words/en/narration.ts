import type { NamedStep, NamedTask } from '../story';
import type { Sentence } from '$lib/player/sentence';
import { counted } from '$lib/ui/phrases/en';
import { disks } from './phrases';

/** The sentences that every solver shares. Each takes its "why" from the solver's story. */
export const narration = {
  /** A bare number could be a disk or a count. */
  peg: (name: string): string => (/^\d+$/.test(name) ? `peg ${name}` : name),

  noCall: {
    text: 'There are no disks to move. This solver’s smallest case is one disk, so it is not called at all.',
    stress: '',
    invitation: 'Add a disk to begin.',
  } as Sentence,

  planForNone: 'No disks: the function is called all the same, and will find nothing to do.',
  planForOne: ({ source, target }: NamedTask): string =>
    `One disk has to get from ${source} to ${target}. Nothing is in its way, so it needs no help.`,

  opening: (plan: string): Sentence => ({
    text: plan,
    stress: '',
    invitation: 'Press Step or Play.',
  }),

  enter: (why: string, { spare, target }: NamedTask, isBase: boolean): Sentence => ({
    text: `${why}.`,
    stress: isBase
      ? 'This new call is a base case: it needs no more calls.'
      : `A new call does that, with ${target} as its target${spare ? ` and ${spare} as its spare` : ''}.`,
  }),

  trusted: (why: string): Sentence => ({
    text: `${why}.`,
    stress: 'Don’t care how: trust a call to do it.',
  }),

  move: (why: string, { disk, from, to }: NamedStep): Sentence => ({
    text: `${why}:`,
    stress: `disk ${disk} from ${from} to ${to}.`,
  }),

  return: (finished: NamedTask, caller: NamedTask, rest: string | undefined): Sentence => ({
    text: `The ${finished.n}-disk call ${finished.n === 0 ? 'has nothing to do' : 'is done'}, and returns to the ${caller.n}-disk call,`,
    stress: rest
      ? `which still has to ${rest}.`
      : `which has now got its whole tower to ${caller.target}.`,
  }),

  end: (
    { n, target }: NamedTask,
    moves: bigint,
    next: 'look' | 'trust' | 'grow' | 'compare',
  ): Sentence => ({
    text: next === 'compare' ? 'The loop has ended:' : 'The first call has returned:',
    stress:
      n === 0 ? 'no disks, no moves.' : `${disks(n)} on ${target} in ${counted(moves, 'move')}.`,
    invitation: {
      look: 'Now look inside a triangle: it is the same story, one size smaller.',
      trust: 'Now press Replay, and this time trust a call to move the smaller tower.',
      grow: 'Now add a disk: the larger run is built from runs like this one.',
      compare: 'Now try the classic solver: the same moves, with reasons.',
    }[next],
  }),
};
