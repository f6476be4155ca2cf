import type { Story } from '$lib/hanoi/words/story';

export const story = {
  title: 'Iterative',
  summary: 'The classic moves from a loop, with no recursion.',
  plan: ({ source, spare, target }, first) =>
    `No recursion here: on odd moves disk 1 goes on round a circle (${source}→${first.to}→${first.to === target ? spare : target}→${source}), and on even moves only one other move is legal.`,
  parts: {
    odd: {
      label: 'odd move: disk 1 goes round',
      why: () => 'The move number is odd, so the smallest disk goes to the next peg of its circle',
    },
    even: {
      label: 'even move: the only other',
      why: () => 'The move number is even, so disk 1 rests and only one other move is legal',
    },
  },
} satisfies Story;
