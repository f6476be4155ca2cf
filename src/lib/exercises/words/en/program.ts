/** For Predict on a program's recording. */
export const program = {
  askNext: (name: string): string => `Which call of ${name} is next?`,
  askReturn: (call: string): string => `What will ${call} return?`,
  isNext: (call: string): string => `Yes, ${call} is next.`,
  returns: (call: string, result: string): string => `Yes, ${call} returns ${result}.`,
  othersResult: (call: string, result: string): string =>
    `Not quite: ${result} is what ${call} returns. Try again.`,
  later: (call: string): string => `${call} does come, but another call comes first. Try again.`,
  waiting: (call: string): string =>
    `${call} has already begun, and is still on the stack. Try again.`,
  done: (call: string): string => `${call} has already returned. Try again.`,
  wrong: 'Not that one. Try again.',
};
