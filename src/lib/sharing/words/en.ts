import type { NamedStep } from '$lib/hanoi/words/story';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';
import { disks } from '$lib/hanoi/words/en/phrases';

export const en = {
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
    load: ({ n, disk }: NamedStep): string => (n > 1 ? `${disk - n + 1}–${disk}` : `${disk}`),
    program: {
      task: (name: string): string => `trace ${name}`,
      input: 'Input',
      fill: 'List the calls in the order in which they begin.',
      fillFirst: (rows: number): string =>
        `List the first ${counted(rows, 'call')} in the order in which they begin.`,
      tree: 'The tree shows which call makes which.',
      asks: {
        returns: ['Returns', 'Give what each one returns.'],
        leaves: [
          'Afterwards',
          'Give each argument that a call has changed when it ends, or a dash.',
        ],
        prints: [
          'Prints',
          'Give what is printed during each call, inner calls included, or a dash.',
        ],
      } as Record<'returns' | 'leaves' | 'prints', [column: string, instruction: string]>,
      only: (names: readonly string[]): string =>
        `Count only calls of ${new Intl.ListFormat('en-GB').format(names)}.`,
      call: 'Call',
      trusted: 'A triangle (△) is a trusted call: say what it does, and don’t care how.',
    },
    trustedRows:
      'A triangle (△) is a trusted call: say which disks it moves and where, and don’t care how.',
  },
};
