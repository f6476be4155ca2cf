import { practice } from './practice';

export const en = {
  practice,
  lesson: {
    notices: {
      storageRefused:
        'Your progress could not be saved, because this browser’s storage is full or turned off. It will be lost when you leave this page.',
      platformRefused:
        'Your progress could not be saved to the learning platform. Keep this page open, and it will be sent again.',
      notForCredit:
        'The learning platform opened this lesson for review or without credit, so what you do now is not recorded.',
      noPlatform: 'No learning platform was found, so progress is kept in this browser alone.',
    },
    tryAgain: 'Try again',
  },
};
