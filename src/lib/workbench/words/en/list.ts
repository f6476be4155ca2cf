import { exact } from '$lib/ui/numbers';

export const list = {
  title: 'Check a list of moves',
  intro: 'Paste whatever your program printed, in any language, prompts and all.',
  text: 'Moves',
  toCode: 'Or run the program itself, and find the line that is wrong.',
  waiting: 'The moves will be played here.',
  checking: 'Checking…',
  failed: 'This browser could not finish the check. Try a shorter list, or “towerstep check”.',
  unreadable: 'The moves could not be read.',
  reading: 'How it was read',
  correct: 'Correct the reading',
  inferred: 'work it out',
  oneRun: 'It is all one run',
  line: (line: number): string => `line ${exact(line)}`,
  replay: 'Replay',
  tooLarge: (limit: number): string => `That is over the limit of ${exact(limit)} bytes.`,
  fromFile: (name: string): string => `Reading “${name}”, which is too long to show here.`,
};
