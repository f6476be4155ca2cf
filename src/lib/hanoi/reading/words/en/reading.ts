import type { Unread } from '$lib/hanoi/reading/types';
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

export const reading = {
  shape: (template: string, count: number): string =>
    `Read ${counted(count, 'move')} as “${template}”.`,
  pegs: (names: readonly string[]): string => `The pegs are ${names.join(', ')}.`,
  leftOut: (count: number): string => `Left out ${counted(count, 'line')}:`,
  more: (count: number): string => `and ${exact(count)} more`,
  moreThan: (count: number): string => `and over ${exact(count)} more`,
  run: (number: number, count: number, line: number): string =>
    `Run ${exact(number)} of ${exact(count)}, from line ${exact(line)}`,
};
