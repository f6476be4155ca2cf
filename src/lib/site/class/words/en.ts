import { ZIP_LIMITS } from '$lib/challenges/marking/files';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';

export const en = {
  marking: {
    title: 'Mark a class',
    intro:
      'Open a lesson that has challenges, and what your students handed in. Everything runs in this browser, and nothing leaves your computer.',
    lesson: 'Lesson',
    lessonHint: 'The Markdown file, with any hidden cases',
    submissions: 'Submissions',
    submissionsHint: 'The zip from Canvas or Moodle, or files',
    folder: 'Or a folder',
    mark: 'Mark',
    cancel: 'Cancel',
    choose: 'Choose a lesson and the submissions first.',
    preparing: 'Reading the files…',
    progress: (done: number, count: number): string =>
      `${exact(done)} of ${counted(count, 'student')} marked`,
    cancelled: (done: number, count: number): string =>
      `Cancelled. Only ${exact(done)} of ${counted(count, 'student')} are marked here.`,
    noFiles: 'There are no files among the submissions.',
    notLesson: (name: string): string =>
      `“${name}” is not a lesson’s Markdown file. Open the .md file that you wrote.`,
    noChallenge: (name: string): string => `“${name}” has no challenge.`,
    limits: {
      megabytes: `A zip may be up to ${ZIP_LIMITS.megabytes} MB. Unpack it, and choose the folder.`,
      unpackedMegabytes: `Unpacked, the submissions would be over the limit of ${ZIP_LIMITS.unpackedMegabytes} MB.`,
      files: `The submissions have more than ${exact(ZIP_LIMITS.files)} files, which is the limit.`,
    },

    summary: (name: string, passed: number, count: number): string =>
      `${name}: ${exact(passed)} of ${exact(count)} pass`,
    csv: 'Download CSV',
    hideNames: 'Hide names',
    mistakes: 'The class’s mistakes',
    students: 'Students',
    count: (students: number): string => counted(students, 'student'),
    anonymous: (number: number): string => `Student ${number}`,
    late: 'late',
    columns: {
      student: 'Student',
      file: 'File',
      challenge: 'Challenge',
      cases: 'Cases',
      result: 'Result',
    },
    show: 'Show',
    more: (count: number): string => `Show ${exact(count)} more`,
    link: { label: 'Link for this student', hint: 'opens their program, and after Run this call' },
    results: {
      passed: 'Passed',
      'not-recursive': 'Not recursive',
      unsupported: 'Cannot run here',
      base: 'Wrong base case',
      step: 'Wrong step',
      'no-return': 'Answer not returned',
      'no-progress': 'No progress',
      runaway: 'Never reaches a base case',
      error: 'Error',
      missing: 'Not handed in',
      unreadable: 'Cannot be read',
      superseded: 'A newer file was marked',
      unused: 'Answers no challenge',
    },
    obstacles: {
      'not-code': 'Its name does not end in .py, .js, .c, .cpp or .java.',
      'too-long': `It has more than ${exact(LIMITS.source)} characters.`,
      binary: 'It is not a text file.',
      empty: 'It is empty.',
      'bad-zip': 'This zip is damaged, has a password, or is inside too many others.',
      language: 'The challenge does not take this language.',
    },
  },
};
