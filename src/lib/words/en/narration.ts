import type { Action, Scene, Sentence } from '../story';
import { counted, disks } from './phrases';

const theCall = ({ n, source, target }: Scene): string =>
  `the call for ${disks(n)} from ${source} to ${target}`;

/** The sentences that every solver shares. Each takes its "why" from the solver's story. */
export const narration = {
  noCall: {
    text: 'With no disks there is nothing to move, and this solver stops at one disk, so it is never called.',
    stress: '',
    invitation: 'Add a disk to begin.',
  } as Sentence,

  planForNone: 'No disks: the function is called all the same, and will find nothing to do.',
  planForOne: ({ source, target }: Scene): string =>
    `One disk has to get from ${source} to ${target}. Nothing is in its way, so it needs no help.`,

  opening: (plan: string): Sentence => ({
    text: plan,
    stress: '',
    invitation: 'Press Step or Play.',
  }),

  enter: (why: string, { n }: Scene, isBase: boolean): Sentence => ({
    text: `${why}.`,
    stress: isBase
      ? `A new call starts, with n = ${n}: the base case.`
      : `A new call takes that on, with n = ${n}.`,
  }),

  trusted: (why: string): Sentence => ({ text: `${why}.`, stress: 'Don’t care how.' }),

  move: (why: string, { disk, from, to }: Action): Sentence => ({
    text: `${why}:`,
    stress: `disk ${disk} from ${from} to ${to}.`,
  }),

  return: (finished: Scene, caller: Scene, rest: string | undefined): Sentence => ({
    text: `${finished.n === 0 ? 'With 0 disks there is nothing to do' : 'That call is done'}, so it returns to ${theCall(caller)},`,
    stress: rest ? `which still has to ${rest}.` : 'which has nothing left to do but return.',
  }),

  end: (
    { n, target }: Scene,
    moves: bigint,
    next: 'look' | 'trust' | 'grow' | 'compare',
  ): Sentence => ({
    text: 'The first call has returned:',
    stress:
      n === 0 ? 'no disks, no moves.' : `${disks(n)} on ${target} in ${counted(moves, 'move')}.`,
    invitation: {
      look: 'Now look inside a triangle: it is the same story, one size smaller.',
      trust: 'Now go again, and press “Don’t care how” to skip the smaller towers.',
      grow: 'Now add a disk, and watch for this run inside the next.',
      compare: 'Now try the classic solver: the same moves, with reasons.',
    }[next],
  }),
};
