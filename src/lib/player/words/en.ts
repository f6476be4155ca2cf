import { brief, exact } from '$lib/ui/numbers';
import { counted, duration, briefMoves } from '$lib/ui/phrases/en';

const range = (first: bigint, last: bigint): string =>
  first === last ? `move ${exact(first)}` : `moves ${exact(first)}–${exact(last)}`;

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const en = {
  missingScript: (url: string): string => `This needs ${url}, which could not be loaded.`,
  invitation: 'Press Step or Play.',
  editProgram: 'Edit this program',
  loading: 'Loading…',
  present: {
    open: 'Present',
    bar: 'Presenter’s controls',
    exit: 'Exit',
    unblank: 'Show the player again',
  },

  views: 'Views',

  panels: {
    board: 'Board',
    output: 'Output',
    tree: 'Tree',
    stack: 'Call stack',
    code: 'Code',
    moves: 'Moves',
    sentence: 'Sentence',
    controls: 'Controls',
  },

  tree: {
    verdicts: { true: 'right', false: 'wrong' },
    noCall: 'Nothing was called.',
    main: 'main program',
    title: 'Recursion tree',
    moves: briefMoves,
    calls: (calls: number): string => counted(calls, 'call'),
    repeated: 'a repeat of an earlier call',
    lookInsideHint: 'look inside',
    trail: 'Calls above this part of the tree',
    moreAbove: (calls: number): string => `${calls} more`,
    status: { done: 'done', waiting: 'waiting', current: 'current', future: 'still to come' },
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
    trustSize: 'Trust all this size or smaller',
    showHelpers: 'Show its helper calls',
    outcomes: { solution: 'a solution', 'dead-end': 'a dead end' },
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
    language: 'Language',
    languages: {
      python: 'Python',
      java: 'Java',
      c: 'C',
      cpp: 'C++',
      javascript: 'JavaScript',
      pseudocode: 'Pseudocode',
    },
    listing: 'Listing',
    yours: 'Your program',
    returned: 'returned',
  },

  controls: {
    back: 'Back',
    play: 'Play',
    pause: 'Pause',
    replay: 'Replay',
    step: 'Step',
    dontCare: 'Don’t care how',
    /** For a run that has moves, in a language that needs a verb. */
    dontCareHowItMoves: 'Don’t care how',
    lookInside: 'Look inside',
    more: 'More',
    restart: 'Restart',
    finishCall: 'Finish this call',
    end: 'End',
    speed: 'Speed',
    factor: (speed: number): string => `${speed}×`,
    rate: (speed: number): string => `${exact(speed)} moves/s`,
    stops: 'Stop at',
    stopsAt: { lines: 'every line', all: 'every step', moves: 'moves only' },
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
      larger: 'One size larger',
      smaller: 'One size smaller',
      toggleBoard: 'Show or hide the board',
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
