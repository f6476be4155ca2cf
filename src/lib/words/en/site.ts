import { exact } from '../numbers';
import type { Action } from '../story';
import { counted, disks } from './phrases';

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
    words:
      'Each time the function is asked to move a tower is one call: a box in the tree. A call that you trust is a triangle. Disks that are too large to matter to the current call turn grey, like the floor.',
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

  share: {
    title: 'Share',
    preview: 'Preview',
    fromHere: 'Start at this step',
    autoplay: 'Play by itself',
    caption: 'Caption',
    local:
      'This site is running on your computer, so others cannot open its links. Give the address where it is published, or download one file and send that.',
    publicAddress: 'Public address',
    badAddress: 'That is not a web address. Use one like https://example.edu/towerstep/.',
    link: { label: 'Link', hint: 'opens this very view' },
    iframe: { label: 'Iframe', hint: 'for Canvas, Moodle and most course pages' },
    element: { label: 'Element', hint: 'for pages and slides that allow scripts' },
    singleFile: 'Download as one file',
    worksheet: 'Printable worksheet',
    picture: (name: string, format: string): string => `${name} as ${format}`,
    notShown: (panel: string): string =>
      `The ${panel.toLowerCase()} must be on show in the player to be saved.`,
    failed: (reason: string): string => `The file could not be made (${reason}).`,
  },

  present: {
    open: 'Present',
    bar: 'Presenter’s controls',
    exit: 'Exit',
    unblank: 'Show the player again',
  },

  worksheet: {
    title: 'Worksheet',
    key: 'Answer key',
    print: 'Print',
    withKey: 'With the answer key',
    back: 'Back to the player',
    name: 'Name',
    task: (solver: string, n: number, from: string, to: string): string =>
      `${disks(n)} from ${from} to ${to}, ${solver.toLowerCase()} solver`,
    pegs: (names: readonly string[]): string => `The pegs, in order: ${names.join(', ')}.`,
    fillTree:
      'Give each call (a box) its n and its pegs, and each move (bottom row) its disk and its pegs.',
    cut: (depth: number): string =>
      `To fit the page, calls below level ${depth} are taken on trust.`,
    fillTable: 'List the moves in order.',
    fillFirst: (rows: number): string => `List the first ${counted(rows, 'move')} in order.`,
    total: 'Single moves in the whole solution:',
    count: exact,
    columns: ['No.', 'Disk', 'From', 'To'],
    load: ({ n, disk }: Action): string => (n > 1 ? `${disk - n + 1}–${disk}` : `${disk}`),
    trustedRows:
      'A triangle (△) is a trusted call: say which disks it moves and where, and don’t care how.',
  },

  compare: {
    link: 'Compare',
    title: 'Compare two solvers',
    sides: ['Left solver', 'Right solver'],
    measures: { moves: 'Moves', calls: 'Total calls', depth: 'Deepest stack' },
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
