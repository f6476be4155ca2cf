import type { PasteCause, CauseKind } from '$lib/editor/pasted/mend';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';

const MOST_LINES = 4;

const all = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

function linesNamed(lines: readonly number[]): string {
  const named = lines.slice(0, lines.length > MOST_LINES ? MOST_LINES - 1 : undefined).map(String);
  const more = lines.length > MOST_LINES ? [`${lines.length - named.length} more`] : [];
  return `${lines.length === 1 ? 'line' : 'lines'} ${all([...named, ...more])}`;
}

/** What is hard to see is given its lines. */
const CAUSES: Record<CauseKind, (where: string) => string> = {
  fence: () => 'a Markdown fence around the code',
  heading: () => 'a web page’s heading above the code',
  numbers: () => 'line numbers',
  prompts: () => 'the prompts of an interactive session',
  margin: () => 'indentation before every line',
  colours: (where) => `a terminal’s colour codes (${where})`,
  entities: (where) => `HTML entities in place of characters (${where})`,
  quotes: (where) => `curly quotes (${where})`,
  invisible: (where) => `invisible zero-width characters (${where})`,
  spaces: (where) => `non-breaking or other special spaces (${where})`,
  fullWidth: (where) => `full-width punctuation (${where})`,
  dashes: (where) => `dashes in place of minus signs (${where})`,
  symbols: (where) => `typeset symbols in place of typed ones (${where})`,
};

export const bench = {
  title: 'Your code',
  input: 'Input',
  inputHint: 'what the program reads',
  open: 'Open file',
  run: 'Run',
  stop: 'Stop',
  welcome: 'See your recursion, one call at a time',
  waiting:
    'Write a recursive program or choose an example, and press Run. Its calls become a tree, beside a picture of the list, grid or tree that they work on. A Tower of Hanoi solver is played on the pegs, and checked.',
  notRun: 'Nothing printed yet',
  printedNothing: 'The program printed nothing.',
  otherLanguage: 'In another language? Check what it prints.',
  loading: (language: string): string => `Fetching ${language}…`,
  starting: (language: string): string => `Starting ${language}…`,
  running: 'Running…',
  edited: 'You have changed the program since this run.',

  visiting: 'Your draft is untouched. What you change here is saved as a copy.',
  isCopy: 'Your draft is untouched. This copy is saved under Examples.',
  deleteCopy: 'Delete copy',
  unsaved:
    'Not saved: this browser’s storage is full or turned off. Before you leave, copy your program or its link from Share.',
  toDraft: 'Back to my draft',
  adopt: 'Replace my draft with this',

  badLink:
    'This link is damaged or cut short, so its program cannot be opened. Your draft is shown.',
  badFile: (name: string): string =>
    `“${name}” is not a text file. Save the program as plain text in UTF-8, or paste it here.`,
  replaced: (name: string, lines: readonly number[]): string =>
    `Characters of “${name}” that are not UTF-8 were replaced with \ufffd on ${linesNamed(lines)}. In a comment that does no harm. To keep them, save the file as UTF-8.`,
  largeFile: (name: string): string =>
    `“${name}” is too large: a program may have up to ${exact(LIMITS.source)} characters.`,

  pasted: {
    why: (causes: readonly PasteCause[]): string =>
      `This text cannot run as it is, because it has ${all(causes.map(({ kind, lines }) => CAUSES[kind](linesNamed(lines))))}. That often comes with copying from a chat, a web page or a document.`,
    act: 'Mend it and run',
    completed: 'A class, the usual nodes or a first call were added, so that it can run.',
    mended: 'The pasted text was mended.',
    undo: 'Undo',
  },

  finished: (calls: number): string =>
    `The program ran to its end, with ${counted(calls, 'call')}.`,
  finishedBriefly: (calls: number, repeats: number): string =>
    `Finished: ${counted(calls, 'call')}${repeats > 0 ? `, ${exact(repeats)} repeated (↻)` : ''}`,
  repeats: (repeats: number): string => `${exact(repeats)} of them (↻) had been worked out before.`,
  pasteInstead: 'Run it on your own computer, and paste its output.',
  needsInput: 'It reads input: type that in the Input box.',
  stoppedDeep: `The calls went too deep, and were stopped at the limit of ${LIMITS.depth}.`,
  stopped: 'Stopped. The run so far is shown.',
  movesCut:
    'Its later moves were not recorded, because the run is so long, so they are not judged.',
  soFar: 'The run so far is shown.',
  offers: {
    call: {
      why: 'The program never calls its function.',
      act: (call: string): string => `Add ${call} and run`,
    },
    smaller: {
      why: 'A run of that size is too large to follow.',
      act: (size: string): string => `Change ${size} to 3 and run`,
    },
  },
};
