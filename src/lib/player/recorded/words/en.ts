import { exact } from '$lib/ui/numbers';
import { disks } from '$lib/hanoi/words/en/phrases';

const moving = (disk: number, from: string, to: string): string =>
  `${disk ? `disk ${disk}` : 'a disk'} from ${from} to ${to}.`;

/** The narration of a run that we did not write, and so cannot give reasons for. */
export const telling = {
  main: 'main program',
  starts: 'The program starts.',
  ends: 'The program has ended.',
  cutOff: 'The run ends here.',
  calls: (line: number, call: string): string => `Line ${line} calls ${call}.`,
  job: (n: number, from: string, to: string): string =>
    `Its job: ${disks(n)} from ${from} to ${to}.`,
  repeated: 'That has been worked out before.',
  trusted: (result: string | undefined): string =>
    result === undefined
      ? 'Don’t care how: take it as done.'
      : `Don’t care how: it returns ${result}.`,
  threw: (call: string, line: number): string =>
    `${call} fails, and its error goes back to line ${line}.`,
  returns: (call: string, result: string | undefined, line: number): string =>
    `${call} returns${result === undefined ? '' : ` ${result}`} to line ${line}.`,
  prints: (line: number): string => `Line ${line} prints`,
  move: (move: number, line: number): string => `Move ${exact(move)}, at line ${exact(line)}:`,
  moving,
  illegal: (move: number, line: number): string =>
    `Move ${exact(move)}, at line ${exact(line)}, is illegal.`,
  afterIllegal: 'The pegs have stood still since the illegal move.',
  listStarts: (n: number, from: string): string => `The list begins with ${disks(n)} on ${from}.`,
  waiting: (line: number): string => `waiting at line ${line}`,
  at: (line: number): string => `at line ${line}`,
  returned: (result: string | undefined): string =>
    result === undefined ? 'returned' : `returned ${result}`,
};
