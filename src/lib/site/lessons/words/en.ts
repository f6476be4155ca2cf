import { counted } from '$lib/ui/phrases/en';

export const en = {
  intro:
    'Part one finds the idea of recursion in a puzzle, and needs no programming at first. Part two takes it to numbers, lists, trees and searches. If you can already write a function, you may begin with either.',
  start: 'Start at the beginning',
  skip: 'I can write a function: start at part two',
  goOn: 'Go on',
  nextIs: (title: string): string => `Next for you: ${title}`,
  finished: 'You have finished the course. Try more challenges',
  parts: 'On this page',
  more: 'Also here',
  work: {
    title: 'Your work',
    storedHere:
      'Your progress and drafts are kept in this browser alone. To go on elsewhere, save them to a file and open it there. That adds to what is there, and replaces nothing.',
    save: 'Save to a file',
    saved: (name: string): string => `Your work is in ${name}, among your downloads.`,
    open: 'Open a saved file',
    opened({ tasks, drafts, copies }: Record<'tasks' | 'drafts' | 'copies', number>): string {
      if (tasks + drafts + copies === 0) return 'Everything in that file is here already.';
      const added = `Added ${counted(tasks, 'result')} and ${counted(drafts, 'draft')}.`;
      return copies === 0
        ? added
        : `${added} ${counted(copies, 'other draft')} differed from yours here, so both are kept: the file’s is under Your code, Examples, My copies.`;
    },
    problems: {
      'too-large': (name: string): string => `${name} is too large to be a file of saved work.`,
      'not-work': (name: string): string =>
        `${name} is not a file of saved work, or is damaged. Nothing has changed.`,
      newer: (name: string): string => `${name} needs a newer Towerstep. Nothing has changed.`,
      'not-stored': (name: string): string =>
        `This browser’s storage is full or turned off, so not all of ${name} could be added. Keep the file.`,
    },
    offline: 'Prepare for working offline',
    storing: 'Fetching what the challenges need…',
    stored: (language: string): string =>
      `The lessons now work offline in this browser, with their challenges in ${language}.`,
    notFetched: 'That could not be fetched. Check your connection.',
    reset: 'Reset my progress',
    confirmReset: 'Forget which lessons and exercises you have done?',
    forget: 'Yes, forget',
    keep: 'Keep it',
  },
};
