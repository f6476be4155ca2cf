import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';

export const bench = {
  title: 'Your code',
  input: 'Input',
  inputHint: 'what the program reads',
  open: 'Open file',
  run: 'Run',
  stop: 'Stop',
  example: 'Examples',
  examples: {
    'hanoi-outline': 'Hanoi: write it yourself',
    hanoi: 'Hanoi',
    factorial: 'Factorial',
    fibonacci: 'Fibonacci',
    'fibonacci-memo': 'Fibonacci with a memo',
    'binary-search': 'Binary search',
    'merge-sort': 'Merge sort',
    permutations: 'Permutations',
  },
  waiting:
    'Write or open a recursive program, and press Run. You can then step through its calls here. If it solves the Tower of Hanoi, its moves are played on the pegs, and checked.',
  otherLanguage: 'In another language? Check what it prints.',
  loading: (language: string): string => `Fetching ${language}…`,
  starting: (language: string): string => `Starting ${language}…`,
  running: 'Running…',
  edited: 'You have changed the program since this run.',

  visiting: 'Your draft is untouched. What you change here is saved as a copy.',
  isCopy: 'Your draft is untouched. This copy is saved under Examples.',
  deleteCopy: 'Delete copy',
  copy: (title: string, language: string, time: string): string =>
    `My copy: ${title} (${language}, ${time})`,
  origins: { link: 'a shared program', draft: 'an earlier draft' },
  unsaved:
    'Not saved: this browser’s storage is full or turned off. Before you leave, copy your program or its link from Share.',
  toDraft: 'Back to my draft',
  adopt: 'Replace my draft with this',
  link: { label: 'Link', hint: 'opens this program, its input and this step' },

  badLink:
    'This link is damaged or cut short, so its program cannot be opened. Your draft is shown.',
  badFile: (name: string): string =>
    `“${name}” is not UTF-8 text. Save it as UTF-8, or paste its text here.`,
  largeFile: (name: string): string =>
    `“${name}” is too large: a program may have up to ${exact(LIMITS.source)} characters.`,

  finished: (calls: number): string =>
    `The program ran to its end, with ${counted(calls, 'call')}.`,
  repeats: (repeats: number): string => `${exact(repeats)} of them (↻) had been worked out before.`,
  misprint: (line: number, text: string): string =>
    `Line ${line} prints “${text}”, which does not name two of its pegs, so its moves cannot be judged.`,
  unclear: (text: string): string =>
    `It prints “${text}”, which cannot be read as a move without guessing, so its moves are not judged.`,
  via: {
    printed: '',
    lists: 'The moves are the pops and pushes on its lists.',
    gathered: 'The moves are taken from the list or string that it builds.',
  },
  pasteInstead: 'Run it on your own computer, and paste its output.',
  needsInput: 'It reads input: type that in the Input box.',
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
