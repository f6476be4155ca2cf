import type { Story } from '$lib/hanoi/words/story';
import { disks, go, nowFloor, theSmaller } from '../phrases';
import { base, clear, largest } from './classic';

export const story = {
  title: 'Shuttle',
  summary: 'Carries the smaller tower back to the start each time. Easy to see, but longer.',
  plan: ({ n, source, spare, target }) =>
    `The plan: get ${theSmaller(n - 1)} to ${spare}, move disk ${n} to ${target}, carry the rest back to ${source}, and start again with one disk fewer.`,
  parts: {
    base,
    clear: {
      ...clear,
      rest: ({ largest, target }) =>
        `move disk ${largest} to ${target}, carry the rest back and start again`,
    },
    largest,
    back: {
      label: 'carry back',
      why: ({ n, largest, source }) =>
        `${nowFloor(largest)}, and ${theSmaller(n - 1)} ${go(n - 1)} back to ${source} so that it all looks like the start`,
      rest: ({ n, source, target }) => `take ${disks(n - 1)} from ${source} to ${target}`,
    },
    again: {
      label: 'start again',
      why: ({ n, source, target }) =>
        `This is exactly the picture that the call began with, one smaller: ${disks(n - 1)} from ${source} to ${target}`,
    },
  },
} satisfies Story;
