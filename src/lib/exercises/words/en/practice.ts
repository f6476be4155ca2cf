import type { Hint, Need } from '$lib/hanoi/hint';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';
import { disks, theSmaller } from '$lib/hanoi/words/en/phrases';
import { breach } from '$lib/hanoi/words/en/breach';
import { bug } from './bug';
import { predict } from './predict';
import { program } from './program';

/** A longer chain of reasons is cut short in the middle. */
export const MAX_REASONS = 4;

function reasons(needs: readonly Need[], pegs: readonly string[]): string {
  const [first, ...rest] = needs.map(({ disk, to }) => ({ disk, peg: pegs[to] }));
  if (!first) return 'No other move leads to a shorter way.';
  const goal = `Disk ${first.disk} is the largest that is not yet on ${first.peg}`;
  if (rest.length === 0) return `${goal}, and its way is clear.`;
  const steps = rest.map(({ disk, peg }) => `disk ${disk} to ${peg}`);
  const chain =
    steps.length < MAX_REASONS
      ? steps.join(', and before that ')
      : `${steps[0]}, and so on down to ${steps.at(-1)}`;
  return `${goal}. To clear its way you first have to get ${chain}.`;
}

export const practice = {
  title: 'Practice',
  kinds: {
    play: { title: 'Play it', summary: 'Move the disks yourself, with hints that say why.' },
    delegate: {
      title: 'Be the function',
      summary: 'Hand smaller towers to a trusted call, and see your code appear.',
    },
    challenge: {
      title: 'Challenges',
      summary: 'Write a recursive function, and see the one call that is wrong.',
    },
    predict: { title: 'Predict', summary: 'The run stops and asks what happens next.' },
    bug: {
      title: 'Find the bug',
      summary: 'Run a faulty solver until it breaks, and pick the line.',
    },
  },
  again: 'Start again',
  usingDefaults: 'The exercise is using the default instead.',
  undo: 'Undo',
  hint: 'Hint',
  next: 'Next',
  takeFrom: (peg: string): string => `Take from ${peg}`,
  putOn: (peg: string): string => `Put on ${peg}`,
  breach,
  program,
  overflow: 'The calls never end. A real program crashes with a stack overflow.',
  andSoOn: 'and so on, for ever',
  waitingAt: (line: number): string => `waiting at line ${line}`,
  movesSoFar: (moves: bigint): string => `${counted(moves, 'move')} so far`,
  firstTries: (right: number, count: number): string =>
    count === 1 ? 'Done.' : `Done: ${right} of ${count} right at the first try.`,
  best: (score: number): string => `Best: ${Math.round(100 * score)}%`,
  link: { label: 'Link', hint: 'opens this exercise, with the same questions' },
  directive: { label: 'Directive', hint: 'for your own lesson file' },

  play: {
    how: 'Drag a disk, or tap the peg to take from and then the peg to put on. After a first click, the keys 1, 2 and 3 work too.',
    count: (moves: number, minimum: bigint): string =>
      `Moves: ${exact(moves)} (fewest possible: ${exact(minimum)})`,
    advice: ({ move, needs, left }: Hint, pegs: readonly string[]): string =>
      `${reasons(needs, pegs)} So move disk ${move.disk} from ${pegs[move.from]} to ${pegs[move.to]}. (${counted(left, 'move')} to go.)`,
    solved: (moves: number, minimum: bigint): string =>
      BigInt(moves) === minimum
        ? `Solved in ${counted(moves, 'move')}. It cannot be done in fewer.`
        : `Solved in ${counted(moves, 'move')}. It can be done in ${exact(minimum)}: start again, and see if you find how.`,
  },

  delegate: {
    task: (n: number, from: string, to: string): string =>
      `You are the function, called to move n = ${disks(n)} from ${from} to ${to}. You may move one disk yourself, or hand a smaller tower to a call that you trust. Three actions are enough.`,
    how: 'Choose an action, then tap the peg to take from and the peg to put on. Or drag a disk: those above it come along.',
    action: 'Your next action',
    moveOne: 'Move one disk',
    handOver: 'Hand over a tower of',
    size: 'Size of the tower',
    yours: 'Your function',
    count: (actions: number): string => `Actions: ${actions}`,
    moved: 'You moved one disk, and that is now a line of your function.',
    handed: 'A trusted call moved that tower, never mind how. That is now a line of your function.',
    tooFew: (peg: string, held: number, wanted: number): string =>
      `${peg} holds only ${disks(held)}, not a tower of ${wanted}. Choose another peg, or another action.`,
    scattered: (peg: string, n: number): string =>
      `A call for ${disks(n)} moves ${n === 1 ? 'disk 1, and that is' : `disks 1 to ${n}, and they are`} not on top of ${peg}. A larger disk you have to move yourself.`,
    whole: (n: number): string =>
      `That call has the very job that you were given, ${disks(n)}. It is the same function, so it hands them on too, and so does the next. No disk ever moves. The tower that you hand over has to be smaller.`,
    takeBack: 'Take that back',
    solved:
      'Three actions, and none of them depends on the size. You have written the whole function: it works for any number of disks.',
    longer: (actions: number): string =>
      `Your function works for other sizes too, in ${actions} actions. Three are enough: start again, and look for the short cut.`,
    onlyThisSize: (n: number, fails: number): string =>
      `That moves ${disks(n)}, but your lines fail when they are run with ${fails}. Start again, and hand over everything above the largest disk as one tower.`,
    hints: {
      clear: (n: number, target: string): string =>
        `Disk ${n} has to reach ${target}. Where must ${theSmaller(n - 1)} be before it can? Hand that job over.`,
      largest: (n: number): string => `Disk ${n} stands alone, and its target is empty. Move it.`,
      rebuild: (n: number, peg: string): string =>
        `Disk ${n} is in place. What is left on ${peg} is the same problem, one smaller: hand it over.`,
      undo: 'From here it takes more than three actions. Undo, and think about the largest disk first.',
    },
  },

  predict,
  bug,
};
