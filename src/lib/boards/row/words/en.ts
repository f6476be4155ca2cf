import { exact } from '$lib/ui/numbers';

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

const items = (count: number): string =>
  `${NUMBERS[count] ?? exact(count)} ${count === 1 ? 'item' : 'items'}`;

export const en = {
  floor: 'not this call’s',
  returned: 'returned',
  afterwards: 'after its call',
  changed: (count: number): string => `${items(count)} changed.`,
  added: (count: number): string => `${items(count)} ${count === 1 ? 'was' : 'were'} added.`,
  removed: (count: number): string => `${items(count)} ${count === 1 ? 'was' : 'were'} removed.`,

  /** Between sentences. */
  space: ' ',
  absent: (name: string): string => `${name} does not exist yet.`,
  items: (name: string, texts: readonly string[]): string =>
    `${name}: ${texts.join(', ') || 'nothing'}.`,
  long: (name: string, count: number, first: number, texts: readonly string[]): string =>
    `${name} has ${exact(count)} items. From index ${first}: ${texts.join(', ')}.`,
  part: (first: number, last: number): string =>
    last < first
      ? 'This call’s part is empty.'
      : `This call’s part is index ${first}${last > first ? ` to ${last}` : ''}.`,
  pointer: (name: string, index: number): string => `${name} is at index ${index}.`,
  changedAt: (indexes: readonly number[]): string => `New at index ${indexes.join(', ')}.`,
  bundle: (label: string): string => `Taken as one step: ${label}.`,
};
