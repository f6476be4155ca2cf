import { counted } from '$lib/ui/phrases/en';
import { disks } from '$lib/hanoi/words/en/phrases';

export const predict = {
  round: (index: number, count: number): string => `Question ${index} of ${count}`,
  check: 'Check',
  replay: 'Play that again',
  show: 'Show the answer',
  yes: (why: string): string => `Yes. ${why}`,
  shown: (why: string): string => `Here is the answer. ${why}`,
  needsNumber: 'Type a whole number.',
  needsPegs: 'Choose a peg for each role.',

  count: {
    ask: (call: string): string =>
      `${call} has just started. How many moves will be made before it returns?`,
    right: (half: number, moves: number): string =>
      `${half} to clear the way, 1 for the largest disk and ${half} to rebuild make ${moves}.`,
    oneLevel: (guess: number): string =>
      `Watch: after ${counted(guess, 'move')} it is far from done. A line that calls is not one move. It runs the whole function again, and those moves count too.`,
    noMiddle: (guess: number): string =>
      `Watch: after ${guess} moves it is not done. Besides its two calls, each call makes a move of its own, in the middle. That counts too.`,
    tooFew: (guess: number): string =>
      `Watch: after ${counted(guess, 'move')} it is not done. Count the smaller tower’s moves twice, and add one for the largest disk.`,
    tooMany:
      'Watch the count: it is done sooner than that. It moves the smaller tower twice and the largest disk once, and no more.',
  },

  order: {
    ask: 'These seven calls move three disks. Click them in the order that they start, beginning at the top.',
    box: (n: number, from: string, to: string): string => `“${disks(n)} ${from}→${to}”`,
    soFar: (call: string): string => `${call} starts. Which is next?`,
    right: 'A call runs to its very end, with everything below it, before the next one starts.',
    together: (call: string, sibling: string): string =>
      `${call} cannot start yet. The two calls do not run together: their caller waits until ${sibling} has returned, with every call below it.`,
    noCaller: (call: string, caller: string): string =>
      `${call} cannot start yet. It is called by ${caller}, which has to start first.`,
  },

  return: {
    ask: (call: string): string =>
      `${call} has moved its disk, and now returns. Which call goes on, and at which line?`,
    goesOn: (call: string, line: number): string => `${call}, at line ${line}`,
    ends: 'None: the base case ends the program',
    right: (line: number): string =>
      `Its caller was waiting at line ${line}, and goes on with the line after.`,
    notTheEnd: (waiting: number): string =>
      `If it ended here, the pegs would stay like this. Look at the stack: only the newest call is done, and ${counted(waiting, 'call')} still have work to do.`,
    notFromTheTop:
      'Watch: if the caller started over, it would ask for the same disk again. A call remembers its place, and goes on from there.',
    notTheFirst:
      'Watch: the first call cannot move its disk yet. A return goes back one level only, to the call that made this one.',
  },

  n: {
    ask: (call: string, line: number): string =>
      `${call} has just returned to line ${line} of its caller, whose frame is hidden. What is n there?`,
    right: (n: number): string =>
      `The caller passed n − 1 and kept its own n, which is still ${n}. Every frame has an n of its own.`,
    wrong: (guess: number, line: number): string =>
      `Then line ${line} would try to move disk ${guess}. There is not one n that keeps changing: each frame has its own, and a call leaves its caller’s alone.`,
  },

  disks: {
    ask: (line: number, n: number): string =>
      `Line ${line} runs next, with n = ${n}. Which disks move on that line?`,
    one: (n: number): string => `Only disk ${n}`,
    upTo: (n: number): string => `${n} disks: 1 to ${n}`,
    right: (n: number): string =>
      `In “move”, ${n} names one disk. Only the calls to hanoi move whole towers.`,
    notACount: (n: number): string =>
      `Look where those disks are: they are not even on one peg. In “move”, ${n} is the number of a disk, not a count of disks.`,
    notTheRest:
      'Those were moved by the call on the line above, and are waiting on the spare. This line does the one job that is left for the call itself.',
  },

  roles: {
    ask: (call: string, line: number): string =>
      `${call} is about to make the call on line ${line}. Give that new call its three pegs.`,
    right: (source: string, spare: string, target: string): string =>
      `Its tower goes from ${source} to ${target}, so its spare is the peg that is left: ${spare}. The labels under the pegs have changed with it.`,
    repeated: 'A call needs three different pegs. Watch what it does with these.',
    alwaysMiddle: (middle: string, target: string): string =>
      `${middle} is not always the spare. Watch these pegs send the tower towards ${target}. Ask where the smaller tower is and where it has to go: the spare is whatever is left.`,
    wrongSource: (source: string): string =>
      `Watch: the smaller tower is not on ${source}. Roles change from call to call: the source is wherever the tower stands now.`,
    wrongTarget: (target: string): string =>
      `Watch: ${target} is the wrong place for the smaller tower. A call’s target is where its caller needs that tower next.`,
  },

  zero: {
    ask: 'Someone calls this function with 0 disks. What does it do?',
    endless: 'It calls itself without end',
    nothing: 'Nothing: it returns at once',
    base: 'It reaches the base case and moves disk 1',
    right: 'From 0, n goes to −1, −2 and on, away from 1. A base case only helps if it is reached.',
    notNothing:
      'Watch the stack. No line says “do nothing for 0”: 0 is not 1, so it takes the other branch, and calls itself with −1.',
    notBase:
      'Watch the stack. The base case needs n to be exactly 1, but n starts below 1 and only falls.',
  },

  swap: {
    ask: (line: number): string =>
      `Two arguments on line ${line} have been swapped. The function now asks for these moves. Which is the first illegal one?`,
    move: (number: number, disk: number, from: string, to: string): string =>
      `Move ${number}: disk ${disk} from ${from} to ${to}`,
    right: 'The code looks just as familiar as before, and only the pegs show that it is wrong.',
    early: (number: number): string =>
      `Watch: move ${number} is legal, if not wise. Keep track of the pegs from there on.`,
    late: (number: number): string =>
      `Watch: it never gets as far as move ${number}. An earlier move looks fine on paper, but breaks a rule.`,
  },
};
