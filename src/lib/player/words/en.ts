import { brief, exact } from '$lib/ui/numbers';
import type { Action } from '$lib/hanoi/words/story';
import { briefMoves, counted, disks, duration } from '$lib/hanoi/words/en/phrases';

const range = (first: bigint, last: bigint): string =>
  first === last ? `move ${exact(first)}` : `moves ${exact(first)}–${exact(last)}`;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const player = {
  name: 'Tower of Hanoi player',
  usingDefaults: 'The player is using the default instead.',
  dismiss: 'Dismiss',
  close: 'Close',
  views: 'Views',

  panels: {
    pegs: 'Pegs',
    tree: 'Tree',
    stack: 'Call stack',
    code: 'Code',
    moves: 'Moves',
    sentence: 'Sentence',
    controls: 'Controls',
  },

  pegs: {
    goal: (target: string): string =>
      `Goal: every disk to ${target}. One at a time, never onto a smaller one.`,
    rules: 'One disk at a time, never onto a smaller one.',
    terseGoal: (target: string): string => `All to ${target}, one by one, never on a smaller disk.`,
    roles: { source: 'source', spare: 'spare', target: 'target' },
    bundle: (moves: bigint): string =>
      moves === 1n ? '1 move, taken on trust' : `${brief(moves)} legal moves, shown as one`,
    refused: 'not allowed',
    disk: (disk: number): string => `disk ${disk}`,
    describe: (name: string, role: string | undefined, held: readonly number[]): string =>
      `Peg ${name}${role ? `, the ${role}` : ''}: ${held.length === 0 ? 'empty' : `from the bottom, ${held.length === 1 ? 'disk' : 'disks'} ${held.join(', ')}`}.`,
  },

  tree: {
    title: 'Recursion tree',
    noCall: 'No disks, so no call.',
    disks,
    trusted: 'Don’t care how',
    moves: briefMoves,
    calls: (calls: number): string => counted(calls, 'call'),
    repeated: 'a repeat of an earlier call',
    lookInsideHint: 'look inside',
    trail: 'Calls above this part of the tree',
    moreAbove: (calls: number): string => `${calls} more`,
    status: { done: 'done', waiting: 'waiting', current: 'current', future: 'still to come' },
    call: ({ n, from, to }: Action, moves: bigint): string =>
      `Call: ${disks(n)} from ${from} to ${to}, ${counted(moves, 'move')}`,
    move: ({ disk, from, to }: Action, move: bigint): string =>
      `Move ${exact(move)}: disk ${disk} from ${from} to ${to}`,
    isTrusted: 'trusted',
    selection: 'Selected call',
    movesOfCall: (before: bigint, moves: bigint): string =>
      moves === 0n
        ? 'No moves'
        : moves > 9999n || before > 9999n
          ? counted(moves, 'move')
          : capital(range(before + 1n, before + moves)),
    goHere: 'Go here',
    trust: 'Trust',
  },

  bits: {
    title: 'The move number in binary',
    waiting: 'The rightmost 1 picks the disk to move.',
    explain: (disk: number): string => `The rightmost 1 is bit ${disk}, so disk ${disk} moves.`,
  },

  progress: {
    scrubber: 'Position in the run',
    steps: (step: bigint, total: bigint): string => `Step ${exact(step)} of ${exact(total)}`,
    count: (first: bigint, last: bigint, total: bigint): string =>
      `${capital(range(first, last))} of ${exact(total)}`,
    terseCount: (moves: bigint, total: bigint): string => `Move ${exact(moves)} of ${brief(total)}`,
    terseTimeLeft: (moves: bigint): string => `At 1 a second: ${duration(moves)} left.`,
    timeLeft: (moves: bigint): string =>
      moves === 0n ? 'No moves left.' : `At one move a second, the rest takes ${duration(moves)}.`,
  },

  stack: {
    empty: 'Empty: the first call has returned.',
    noCall: 'Empty: nothing was called.',
    entered: 'just called',
    part: (index: number, count: number, label: string): string =>
      count > 1 ? `part ${index} of ${count}: ${label}` : label,
    waiting: (line: number, next: number | undefined): string =>
      `waiting at line ${line}, ${next ? `resumes at ${next}` : 'then returns'}`,
    resumed: (line: number, next: number | undefined): string =>
      `back at line ${line}, ${next ? `goes on to ${next}` : 'now returns'}`,
    trusts: 'trusts',
    hidden: (calls: number): string => `${counted(calls, 'more call')} waiting`,
    showAll: (calls: number): string => `Show all ${calls}`,
    showFewer: 'Show fewer',
  },

  code: {
    title: (solver: string, language: string | undefined): string =>
      `${solver} solver${language ? `, in ${language}` : ''}`,
    language: 'Language',
    languages: {
      python: 'Python',
      java: 'Java',
      c: 'C',
      cpp: 'C++',
      javascript: 'JavaScript',
      pseudocode: 'Pseudocode',
    },
    order: 'Parameter order',
    orders: { 'spare-target': 'spare, target', 'target-spare': 'target, spare' },
    listing: 'Listing',
    yours: 'Your program',
    open: 'Edit',
    openProgram: 'Open the complete program, to change it and run it',
    copyProgram: 'Copy the complete program',
    returned: 'returned',
  },

  moves: {
    format: 'Format',
    custom: 'Custom…',
    template: 'Template, with any of {step}, {disk}, {from}, {to} and {spare}',
    none: 'No moves.',
    number: (move: bigint): string => `Move ${exact(move)}`,
    copyAll: (limit: bigint): string => `Copy every move (up to ${exact(limit)})`,
    download: 'Download',
    tooMany: (moves: bigint, limit: bigint): string =>
      `Too many to copy or download: this run has ${exact(moves)} moves, and the limit is ${exact(limit)}. The command “towerstep moves” prints any part of it.`,
    tooLong: (limit: number): string =>
      `Too long to copy or download: in this format the list passes ${exact(limit)} characters.`,
  },

  copy: {
    label: 'Copy',
    done: 'Copied',
    denied: 'The browser would not let us copy. Select the text and copy it yourself.',
  },

  controls: {
    back: 'Back',
    play: 'Play',
    pause: 'Pause',
    replay: 'Replay',
    step: 'Step',
    dontCare: 'Don’t care how',
    lookInside: 'Look inside',
    more: 'More',
    restart: 'Restart',
    finishCall: 'Finish this call',
    end: 'End',
    speed: 'Speed',
    factor: (speed: number): string => `${speed}×`,
    rate: (speed: number): string => `${exact(speed)} moves/s`,
    stops: 'Stop at',
    stopsAt: { all: 'every step', moves: 'moves only' },
    disks: 'Disks',
    fewerDisks: 'One disk fewer',
    moreDisks: 'One disk more',
    everyCall: 'every call',
    levels: (depth: number): string => counted(depth, 'level'),
    mixed: 'as chosen',
    goToMove: 'Go to move',
    goToMoveExample: (moves: bigint): string =>
      moves > 1024n ? 'such as 1,000 or 2^10' : `0 to ${exact(moves)}`,
    go: 'Go',
    keys: 'Keys',
  },

  keys: {
    title: 'Keys',
    scopes: {
      player: 'Anywhere in the player',
      tree: 'In the tree',
      scrubber: 'On the scrubber',
      moves: 'In the move list',
      presenting: 'When presenting',
    },
    space: 'Space',
    actions: {
      toggle: 'Play or pause',
      step: 'Step',
      back: 'Back',
      dontCare: 'Don’t care how',
      lookInside: 'Look inside the next call',
      finishCall: 'Finish this call',
      restart: 'Restart',
      end: 'Go to the end',
      faster: 'Faster',
      slower: 'Slower',
      moreDisks: 'One disk more',
      fewerDisks: 'One disk fewer',
      depth: 'Look inside that many levels; 0 is every call',
      stops: 'Stop at every step, or at moves only',
      goToMove: 'Go to a move',
      help: 'Show these keys',
      next: 'Next call or move',
      previous: 'Previous call or move',
      inward: 'Into the call',
      outward: 'Out to its caller',
      go: 'Go there',
      trust: 'Trust it, or look inside',
      nextMove: 'Next move',
      previousMove: 'Previous move',
      togglePegs: 'Show or hide the pegs',
      toggleTree: 'Show or hide the tree',
      toggleCode: 'Show or hide the code',
      toggleStack: 'Show or hide the call stack',
      toggleMoves: 'Show or hide the moves',
      toggleSentence: 'Show or hide the sentence',
      blank: 'Blank the screen',
      fillScreen: 'Full screen',
      exit: 'Stop presenting',
      deselect: 'Select nothing',
    },
  },
};
