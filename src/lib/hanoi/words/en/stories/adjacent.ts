import type { Story } from '$lib/hanoi/words/story';
import { go, nowFloor, theSmaller } from '../phrases';

/** The parts of any call whose largest disk has to stop on the spare peg. */
export const viaSpare = {
  baseHalfway: {
    label: 'go halfway',
    why: ({ spare }) => `One disk needs no help, but the rule makes it stop at ${spare}`,
  },
  baseArrive: {
    label: 'arrive',
    why: ({ target }) => `From here the rule lets it go on to ${target}`,
  },
  clear: {
    label: 'clear the way',
    why: ({ n, spare, target }) =>
      `Disk ${n} has to stop at ${spare} first, so ${theSmaller(n - 1)} ${go(n - 1)} all the way to ${target}`,
    rest: ({ n, spare, target }) => `get disk ${n} by way of ${spare} to ${target}, and rebuild`,
  },
  halfway: {
    label: 'largest, halfway',
    why: ({ n }) => `The way is clear for disk ${n} to go half the distance`,
  },
  back: {
    label: 'clear the target',
    why: ({ n, source, target }) =>
      `Disk ${n} needs ${target} next, so ${theSmaller(n - 1)} ${go(n - 1)} back to ${source}`,
    rest: ({ n, target }) => `move disk ${n} on to ${target}, and rebuild`,
  },
  arrive: {
    label: 'largest arrives',
    why: ({ n, target }) => `Nothing blocks ${target} now, so disk ${n} finishes its trip`,
  },
  rebuild: {
    label: 'rebuild on top',
    why: ({ n, source, target }) =>
      `${nowFloor(n)}, so ${theSmaller(n - 1)} can follow from ${source} to ${target}`,
  },
} satisfies Story['parts'];

export const planViaSpare: Story['plan'] = ({ n, source, spare, target }) =>
  `Disk ${n} has to stop at ${spare}, so the plan has five parts: the rest to ${target}, disk ${n} to ${spare}, the rest to ${source}, disk ${n} to ${target}, the rest on top.`;

export const story = {
  title: 'Adjacent',
  summary: 'A disk may only move to a neighbouring peg.',
  rule: () => 'Only to a neighbouring peg.',
  pairs: ([left, , right]) =>
    `passes every disk through the middle peg, so it goes only from ${left} to ${right} or from ${right} to ${left}`,
  plan: planViaSpare,
  parts: viaSpare,
} satisfies Story;
