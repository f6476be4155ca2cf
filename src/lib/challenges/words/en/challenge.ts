import { counted } from '$lib/ui/phrases/en';

export const challenge = {
  title: 'Challenge',
  place: (index: number, count: number): string => `Challenge ${index} of ${count}`,
  topics: {
    numbers: 'Numbers',
    strings: 'Strings',
    lists: 'Lists',
    halving: 'Divide and conquer',
    linked: 'Linked lists',
    trees: 'Trees',
    backtracking: 'Backtracking',
    memoising: 'Memoising',
    hanoi: 'Hanoi',
  },
  unknown: (name: string): string => `There is no challenge “${name}”.`,
  next: 'Next challenge',
  language: 'Language',
  again: 'Start again',
  check: 'Check',
  checking: 'Checking…',
  fetching: (language: string): string => `Fetching ${language}…`,
  aboutNodes: (type: string, fields: readonly string[]): string =>
    `A ${type} has ${new Intl.ListFormat('en-GB').format(fields)}.`,
  notSaved:
    'Not saved: this browser’s storage is full or turned off. Copy your program before you leave.',
  advice:
    'Answer the smallest case directly. For any other, trust a call on a smaller one, and use its answer.',
  edited: 'You have changed the program since. Press Check again.',

  score: (passed: number, count: number): string =>
    passed === count && count > 1
      ? `All ${count} cases pass`
      : `${passed} of ${counted(count, 'case')} ${count === 1 ? 'passes' : 'pass'}`,
  passed: 'Your function is right on every case.',
  notRecursive:
    'Every answer is right, but no function calls itself. This challenge asks for recursion: let a call on a smaller problem do most of the work.',
  findings: {
    base: {
      met: 'The base cases are right, on these cases.',
      reached: 'The base cases that were reached are right.',
      unmet: 'A base case gives a wrong answer.',
      silent: 'A call ends with no answer, and no inner call.',
      none: 'There is no base case.',
      missed: 'The calls go past the base case.',
      open: 'The base cases cannot be judged yet.',
    },
    progress: {
      met: 'Every call comes to an end.',
      same: 'A call gets the same problem again.',
      slow: 'The problem gets smaller too slowly.',
      unmet: 'The calls do not reach a base case.',
      open: 'Whether every call ends cannot be judged yet.',
    },
    step: {
      met: 'On these cases, the step makes the right answer from the inner ones.',
      unmet: 'The step is wrong, even when the inner calls are right.',
      dropped: 'An answer is worked out, and not returned.',
      outside: 'The step is wrong, or an inner call that cannot be judged is.',
      stale: 'Something that an earlier call left behind spoils the answer.',
      helper: 'A call gives a wrong answer, through a helper.',
      open: 'The step cannot be judged yet.',
    },
    states: { true: 'Right:', false: 'Wrong:', undefined: 'Open:' },
  },
  smallest: (call: string): string =>
    `The smallest call that shows it is ${call}. You need not look inside any other.`,
  nearest: (call: string, helper: string): string =>
    `Calls of ${helper} carry other arguments than the challenge’s, so they cannot be judged. The nearest call that can is ${call}.`,
  hints: {
    empty:
      'This call was given something empty. Is there a base case that answers for it, before anything is taken from it?',
    return:
      'Does every way through the function end with return? An inner call’s answer goes no further unless you return it, or something made from it.',
    node: (type: string): string => `Is ${type} meant? That is what a node is called here.`,
    unused: (line: number): string =>
      `Line ${line} makes a call, and nothing uses its answer. Each call has its own variables, so should that answer be kept or returned?`,
    changed: (line: number): string =>
      `The call at line ${line} leaves its list changed, and the calls after it get that list. Should a change be undone?`,
  },
  sample: 'This is your function on one of the cases.',
  stale:
    'This case is right when it runs alone, and wrong after other calls. Is a total kept in a global variable or a default list? Is a memo’s key missing an argument?',
  skipped: (line: number): string =>
    `Line ${line} was not run, because it needs input or a result of your own tests. If it sets up a memo, give that a fixed size.`,
  copy: 'The function gets a copy of the list, so its caller sees no change. It has to take a reference, with &:',
  showLine: 'Show the line',
  lineIs: (line: number): string =>
    `Line ${line} is where the wrong answer left. Its cause may be further up.`,
  callsAt: (line: number): string => `Line ${line} makes that call.`,
  showCall: 'Back to that call',
  allCases: 'All cases',
  columns: { call: 'Case', due: 'Expected', given: 'Yours' },
  nothing: '(nothing)',
  noAnswer: 'no answer',
  notRun: 'not run',

  raised: (call: string, inner: string | undefined, line: number | undefined): string =>
    `${call} fails${line ? ` at line ${line}` : ''}${inner ? `, inside ${inner}` : ''}:`,
  unfinished: (call: string): string => `${call} does not finish.`,
  tooSlow:
    'It takes too long. Does a loop never end, or are the same calls worked out again and again?',
  missing: (name: string): string =>
    `There is no function called ${name}. It has to begin like this:`,
  signature: 'The function cannot be called with the cases’ arguments. It has to begin like this:',
};
