import type { Story } from '$lib/hanoi/words/story';
import { disks, go, theDisks } from '../phrases';
import { base, clear, largest, rebuild } from './classic';

export const story = {
  title: 'Four pegs',
  summary: 'Frame–Stewart: park some disks, move the rest with three pegs, fetch the parked ones.',
  plan: ({ n, target }, park) =>
    `The plan has three parts: park ${disks(park.n)} on ${park.to}, move the other ${n - park.n} to ${target} with the three pegs that are left, then fetch what was parked.`,
  parts: {
    single: base,
    park: {
      label: 'park the smallest',
      why: ({ n }, park) =>
        `For ${disks(n)}, parking ${park.n} costs the fewest moves, so ${theDisks(park.n)} on top ${go(park.n)} to ${park.to}`,
      rest: ({ target }) => `move the larger disks to ${target} and fetch the parked ones`,
    },
    rest: {
      label: 'move the rest',
      why: (_, rest) =>
        `Nothing larger may go on a parked disk, so ${theDisks(rest.n)} left on ${rest.from} ${go(rest.n)} to ${rest.to} with three pegs`,
      rest: ({ target }) => `bring what is parked over to ${target}`,
    },
    fetch: {
      label: 'fetch the parked',
      why: (_, fetch) =>
        `The larger disks are just floor now, so all four pegs are free again for ${theDisks(fetch.n)} parked on ${fetch.from}`,
    },
    base,
    clear,
    largest,
    rebuild,
  },
} satisfies Story;
