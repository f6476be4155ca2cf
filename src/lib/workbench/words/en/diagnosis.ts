import { disks } from '$lib/hanoi/words/en/phrases';

export const diagnosis = {
  stages: {
    pegs: 'Show me on the pegs',
    call: 'Which call went wrong?',
    line: 'Show me the line',
  },
  lookAtPegs:
    'The player is at that point now. Step back, and see if you can tell how it got there.',
  onlyPrints:
    'The moves on its own pegs do solve the puzzle, so only what it says of them is wrong.',
  noPlan:
    'This program does not follow the three-part plan closely enough for us to say which line is wrong. The call stack shows how it got there.',
  ask: 'The mistake could be on more than one line. Which parameter is where a tower starts, and which is where it has to go?',
  roles: (source: string, target: string): string => `from ${source} to ${target}`,

  job: (call: string, n: number, from: string, to: string): string =>
    n < 1
      ? `${call} had no disk to move.`
      : `${call} had to move ${disks(n)} from ${from} to ${to}.`,
  should: 'It should',
  did: 'It did',
  nothing: 'nothing',
  call: (n: number, from: string, to: string, spare?: string): string =>
    `call for ${disks(n)}, ${from} to ${to}${spare ? `, with ${spare} spare` : ''}`,
  move: (disk: number | undefined, from: string, to: string): string =>
    `move ${disk === undefined ? 'a disk' : `disk ${disk}`}, ${from} to ${to}`,
  unused: ', and drop its result',
  sound: 'right',
  faulty: 'wrong',

  wrongCall: (line: number): string => `Line ${line} passes the wrong arguments.`,
  wrongMove: (line: number): string => `Line ${line} names the wrong disk or pegs.`,
  extra: (line: number): string => `Line ${line} takes a step that the plan does not have.`,
  spare: (line: number): string => `Line ${line} does not give this call its own third peg.`,
  samePegs: (line: number): string =>
    `Line ${line} has to give the first call three different pegs.`,
  order: (line: number): string =>
    `The three steps are right, but their order is not: line ${line} is out of place. The smaller tower has to be cleared away before the largest disk can move, and rebuilt after it.`,
  dropped: (line: number): string =>
    `Line ${line} makes the right call, but drops its result, so that call’s moves are lost.`,
  returnsEarly: (line: number): string =>
    `Line ${line} returns before the call’s work is done, so the steps after it never run.`,
  changedCount: (line: number, count: string): string =>
    `Line ${line} changes ${count} itself, so the steps after it use the changed value.`,
  missing: {
    clear: 'The first call is missing: nothing clears the smaller tower to the spare.',
    largest: 'The move is missing: nothing takes the largest disk to the target.',
    rebuild: 'The second call is missing: nothing brings the smaller tower to the target.',
  },
  atLine: (line: number): string => `Look at line ${line}.`,
  baseCase: {
    overshoots:
      'The base case is missing, is never reached, or does not return: a call with no disks still goes on.',
    idle: 'The base case is wrong: a call with one disk does nothing.',
    'stops-early':
      'A call with several disks returns without calling. The base case catches it too soon, or its calls are still to be written.',
  },

  trying: 'Trying a fix…',
  showFix: 'Show a fix',
  fixed: 'We ran it with this change, and it solves the puzzle:',
  removed: 'Remove',
  added: 'Add',
  apply: 'Make this change',
};
