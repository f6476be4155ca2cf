import { exact } from '../numbers';
import { disks } from './phrases';

export const site = {
  name: 'Towerstep',
  title: 'Towerstep: recursion, one step at a time',
  pages: 'Pages',
  watch: 'Watch',
  menu: 'Menu',

  intro: {
    open: 'New here?',
    title: 'Recursion in three runs',
    puzzle:
      'A tower of disks has to get from one peg to another. Only a top disk may move, one at a time, and never onto a smaller one.',
    idea: 'The trick is to think about the largest disk alone. The disks above it are a smaller tower, so ask the same function to move them, and don’t care how it does.',
    runs: {
      two: {
        title: 'Two disks',
        text: 'Small disk out of the way, large disk across, small disk back on top.',
      },
      trust: {
        title: 'Four disks, on trust',
        text: 'The same three parts, with a whole tower as the “small disk”.',
      },
      open: {
        title: 'Three disks, every call',
        text: 'Each smaller tower moves by that same plan, down to a single disk.',
      },
    },
  },

  options: {
    title: 'Options',
    solver: 'Solver',
    pegs: 'Peg names',
    from: 'From',
    to: 'To',
    panels: 'Panels',
    theme: 'Theme',
    themes: { auto: 'like the system', light: 'light', dark: 'dark' },
  },

  compare: {
    link: 'Compare',
    title: 'Compare two solvers',
    sides: ['Left solver', 'Right solver'],
    measures: { moves: 'Moves', calls: 'Calls', depth: 'Stack depth' },
    progress: (moves: bigint, total: bigint): string => `${exact(moves)} of ${exact(total)}`,
    finished: 'Finished',
    watch: 'See its calls',
    logScale: 'log scale',
    axis: 'disks',
    chart: (measure: string, most: number): string =>
      `${measure} of both solvers for 1 to ${disks(most)}. The table below has the numbers.`,
    table: 'The numbers',
  },
};
