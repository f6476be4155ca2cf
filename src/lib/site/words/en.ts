import { exact } from '$lib/ui/numbers';
import type { Action } from '$lib/hanoi/words/story';
import { counted, disks } from '$lib/hanoi/words/en/phrases';

export const site = {
  name: 'Towerstep',
  title: 'Towerstep: recursion, one step at a time',
  pages: 'Pages',
  nav: {
    watch: 'Watch',
    lessons: 'Lessons',
    practice: 'Practice',
    code: 'Your code',
    compare: 'Compare',
  },
  newcomer: 'New here?',
  /** Its own name for itself. */
  language: 'English',
  menu: 'Menu',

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
      'This site is running on your computer, so others cannot open its links. Give the address where it is published.',
    publicAddress: 'Public address',
    badAddress:
      'That is not a web address. Use one like https://example.edu/towerstep/, starting with https:// or http://.',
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
    fillWithTrusted: 'List the moves and trusted calls in order.',
    fillFirstWithTrusted: 'List the moves and trusted calls in order, until the table is full.',
    total: 'Single moves in the whole solution:',
    count: exact,
    columns: ['No.', 'Disk', 'From', 'To'] as [string, string, string, string],
    load: ({ n, disk }: Action): string => (n > 1 ? `${disk - n + 1}–${disk}` : `${disk}`),
    trustedRows:
      'A triangle (△) is a trusted call: say which disks it moves and where, and don’t care how.',
  },

  compare: {
    title: 'Compare two solvers',
    sides: ['Left solver', 'Right solver'] as [string, string],
    measures: { moves: 'Moves', calls: 'Total calls', depth: 'Deepest stack' },
    progress: (moves: bigint, total: bigint): string => `${exact(moves)} of ${exact(total)}`,
    finished: 'Finished',
    watch: 'See its calls',
    logScale: 'log scale',
    axis: 'disks',
    chart: (measure: string, most: number): string =>
      `${measure} for 1 to ${disks(most)}. The table below has the numbers.`,
    table: 'The numbers',
  },
};
