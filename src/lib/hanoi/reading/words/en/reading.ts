import type { Choice, Labels, Order, Unread } from '$lib/hanoi/reading/types';
import { exact } from '$lib/ui/numbers';
import { counted, either } from '$lib/ui/phrases/en';

/** Why there is no verdict, and what to do about it. */
export function unread(found: Unread): string {
  if (found.kind === 'none') {
    return 'No moves found. Print each one like “Move disk 1 from A to C”, or give a format such as “{from} {to}”.';
  }
  const line = `Line ${exact(found.line)}, “${found.text}”,`;
  switch (found.reason) {
    case 'incomplete':
      return `${line} looks like a move, but not a whole one. Mend or remove it, or give a format such as “{from} -> {to}”.`;
    case 'other-pegs':
      return `${line} looks like a move, but names its pegs unlike the others. Mend or remove it, or give a format such as “{from} -> {to}”.`;
    case 'numbers':
      return `${line} does not show which number is a disk, a step or a peg. Give a format such as “{disk} {from} {to}”.`;
    case 'extra-peg':
      return `${line} names the peg “${found.name}”, which is not ${either(found.pegs)}. Mend it, or give the names of all three or four pegs.`;
  }
}

const LABELS: Record<Labels, string> = {
  'from-1': 'the smallest disk is numbered 1',
  'from-0': 'the smallest disk is numbered 0',
  'largest-first': 'the disks are numbered from the largest',
  none: 'the numbers are not disks',
};

const ORDERS: Record<Order, string> = {
  'from-to': 'each move names its source first',
  'to-from': 'each move names its target first',
  'disk-from-to': 'the first number is the disk',
  'from-disk-to': 'the second number is the disk',
  'from-to-disk': 'the last number is the disk',
};

function assumption({ keep, skip, labels, order }: Choice): string {
  if (labels) return LABELS[labels];
  if (order) return ORDERS[order];
  const lines = (keep ?? skip ?? []).map(exact);
  const not = keep ? '' : 'not ';
  return lines.length > 1
    ? `lines ${lines.join(', ')} are ${not}moves`
    : `line ${lines[0]} is ${not}a move`;
}

export const reading = {
  twoReadings: 'This can be read in two ways. Which is meant?',
  supposing: (choice: Choice): string => `If ${assumption(choice)}`,
  /** Said with the verdict, which numbers the disks as the board does. */
  labels: {
    'from-1': '',
    'from-0': 'The list numbers its disks from 0, so its disk 0 is called disk 1 here.',
    'largest-first': 'The list numbers its disks from the largest. Here disk 1 is the smallest.',
    none: '',
  },
  shape: (template: string, count: number): string =>
    `Read ${counted(count, 'move')} as “${template}”.`,
  pegs: (names: readonly string[]): string => `The pegs are ${names.join(', ')}.`,
  leftOut: (count: number): string => `Left out ${counted(count, 'line')}:`,
  more: (count: number): string => `and ${exact(count)} more`,
  moreThan: (count: number): string => `and over ${exact(count)} more`,
  run: (number: number, count: number, line: number): string =>
    `Run ${exact(number)} of ${exact(count)}, from line ${exact(line)}`,
};
