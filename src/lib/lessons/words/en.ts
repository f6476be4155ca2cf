import { disks } from '$lib/hanoi/words/en/phrases';

export const en = {
  lesson: {
    title: 'Lessons',
    previous: 'Previous',
    next: 'Next',
    all: 'All lessons',
    around: 'Other lessons',
    done: 'Done',
    progress: (done: number, count: number): string => `${done} of ${count} done`,
    resetLesson: 'Reset this lesson',
    scriptMissing:
      'The pictures and exercises of this lesson could not be loaded, so here is its text alone. Check your connection.',
    figureMissing: 'A picture or an exercise belongs here, but it could not be loaded.',
    code: 'Code',
    predictFirst: 'Find the right answer, and the picture below will clear.',
    codeLanguage: 'Code in',
    table: 'Table',

    check: {
      title: 'Check yourself',
      hands: 'Show of hands',
      right: 'That’s right.',
      wrong: 'Not that one. Try again.',
      wrongText: 'That is not it. Try again.',
      several: 'Choose all that are right.',
      missing: 'That is right as far as it goes, but there is more.',
      extra: 'Not all of those are right. Try again.',
      yours: 'Your answer',
      submit: 'Check',
      giveUp: 'Show the answer',
      answer: (parts: readonly string[]): string =>
        `The answer is ${new Intl.ListFormat('en-GB').format(parts)}.`,
    },

    storyboard: {
      title: 'The story, state by state',
      start: 'The start',
      tower: (n: number | string, from: string): string =>
        `${typeof n === 'string' ? `${n} disks` : disks(n)} on ${from}.`,
      call: (n: number | string, from: string, to: string): string =>
        `${typeof n === 'string' ? `${n} disks` : disks(n)} from ${from} to ${to}. Don’t care how.`,
      move: (disk: number | string, from: string, to: string): string =>
        `Disk ${disk} from ${from} to ${to}: one real move.`,
    },

    chart: {
      size: 'size',
      sizeInRun: 'size of a call',
      measures: { calls: 'Calls', depth: 'Deepest stack', moves: 'Moves' },
      oneRun: 'Counted in one run, for the costliest call of each size.',
      describe: (measure: string): string =>
        `${measure} against size. The table below has the numbers.`,
    },
    lecture: {
      title: 'Lecture',
      scene: (index: number, count: number): string => `${index} / ${count}`,
      next: 'Next',
      back: 'Back',
      nextScene: 'Next scene',
      previousScene: 'Previous scene',
      unblank: 'Show the lecture again',
    },
  },
};
