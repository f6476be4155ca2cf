import { breach } from '$lib/hanoi/words/en/breach';
import { exact } from '$lib/ui/numbers';
import { disks } from '$lib/hanoi/words/en/phrases';

const moving = (disk: number, from: string, to: string): string =>
  `${disk ? `disk ${disk}` : 'a disk'} from ${from} to ${to}.`;

export const en = {
  breach,
  program: {
    job: (n: number, from: string, to: string): string =>
      `Its job: ${disks(n)} from ${from} to ${to}.`,
    move: (move: number, line: number): string => `Move ${exact(move)}, at line ${exact(line)}:`,
    moving,
    illegal: (move: number, line: number): string =>
      `Move ${exact(move)}, at line ${exact(line)}, is illegal.`,
    afterIllegal: 'The pegs have stood still since the illegal move.',
    listStarts: (n: number, from: string): string => `The list begins with ${disks(n)} on ${from}.`,
  },
};
