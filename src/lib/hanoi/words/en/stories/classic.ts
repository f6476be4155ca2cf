import type { StoryPart, Story } from '$lib/hanoi/words/story';
import { disks, go, theDisks, theSmaller } from '../phrases';

export const base = {
  label: 'base case: move the disk',
  why: () => 'One disk needs no help, so the base case just moves it',
} satisfies StoryPart;

export const clear = {
  label: 'clear the way',
  why: ({ n, largest, spare, target }) =>
    `Disk ${largest} has to reach ${target}, so ${theDisks(n - 1)} above it ${go(n - 1)} to ${spare}, which leaves ${target} free`,
  rest: ({ largest, target }) => `move disk ${largest} to ${target} and bring the rest onto it`,
} satisfies StoryPart;

export const largest = {
  label: 'move the largest',
  why: (call) => `The way is clear for disk ${call.largest}, so this call makes its own move`,
} satisfies StoryPart;

export const rebuild = {
  label: 'rebuild on top',
  why: ({ n, largest, spare, target }) =>
    `Any smaller disk can go on disk ${largest}, so it is just floor now. That leaves the same problem, one smaller: ${disks(n - 1)} from ${spare} to ${target}`,
} satisfies StoryPart;

export const story = {
  title: 'Classic',
  summary: 'Clear the way, move the largest disk, rebuild. Stops at one disk.',
  plan: ({ n, spare, target }) =>
    `The plan has three parts: get ${theSmaller(n - 1)} out of the way to ${spare}, move disk ${n} to ${target}, then put the smaller ${n === 2 ? 'one' : 'ones'} on top of it.`,
  parts: { base, clear, largest, rebuild },
} satisfies Story;
