import { BUDGETS, LIMITS, MAX_FILE_BYTES } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import { counted } from '$lib/ui/phrases/en';

type Pairs = readonly (readonly [string, string])[];

const LIST = new Intl.ListFormat('en-GB');
const joined = (pairs: Pairs, verb: string): string =>
  LIST.format(pairs.map((pair) => pair.join(` ${verb} `)));

/** Line 0 is any line of the main program. */
const atLine = (line: number): string => (line ? `Line ${line}` : 'The main program');

export const en = {
  boards: {
    menu: 'Board',
    kinds: { unfolding: 'Unfolding', row: 'Row', grid: 'Grid', links: 'Links', drawing: 'Drawing' },
    showing: (kind: string, name: string): string => `${kind}: ${name}`,
    withdrawn: 'Values are not recorded from here on, so there is no picture.',
  },
  recorded: {
    bundle: (result: string): string => `returns ${result}`,
    starts: 'The program starts.',
    neverStarts: 'The program did not start.',
    ends: 'The program has ended.',
    cutOff: 'The run ends here.',
    calls: (line: number, call: string): string => `${atLine(line)} calls ${call}.`,
    repeated: 'That has been worked out before.',
    /** `word` is the language's own for no value, if it has one. */
    nothing: (word: string | undefined): string => (word ? `nothing (${word})` : 'nothing'),
    itReturns: (result: string): string => `It returns ${result}.`,
    answerIs: (result: string): string => `The answer is ${result}.`,
    itPrints: (lines: number): string => `It prints ${counted(lines, 'line')}.`,
    trusted: (result: string): string => `Don’t care how: it returns ${result}.`,
    dontCare: (call: string | undefined, isAction: boolean): string =>
      `Don’t care how: ${call ?? 'this call'}${isAction ? '' : ' promises'}`,
    answers: (call: string | undefined): string => `Don’t care how: ${call ?? 'this call'} answers`,
    yieldsAll: 'Don’t care how: it yields all its values.',
    exhausted: (call: string): string => `${call} has nothing more to yield, and ends.`,
    worker: (call: string, isAction: boolean): string =>
      `In one step, ${call}${isAction ? '' : ' does its job:'}`,
    promise: (text: string, isAction: boolean): string =>
      isAction ? `${text}.` : `“${text}”${text.endsWith('?') ? '' : '.'}`,
    inOneStep: (line: number, call: string): string =>
      `${atLine(line)} calls ${call}, as one step.`,
    facts: (facts: Pairs): string => joined(facts, 'is'),
    leaves: { base: 'the base case', solution: 'a solution', 'dead-end': 'a dead end' },
    because: (facts: string, leaf: string): string => `${facts}: ${leaf}.`,
    is: (call: string, leaf: string): string => `${call} is ${leaf.replace(/^the/, 'a')}.`,
    memoHit: (call: string, table: string): string =>
      `${call} is a memo hit: its answer is already ${table ? `in ${table}` : 'stored'}.`,
    gave: (answers: Pairs): string => `${joined(answers, 'gave')}, so`,
    cached: (call: string): string => `${call} (a memo hit)`,
    worksOut: (call: string, work: string, result: string): string =>
      `${call} is ${work} = ${result}.`,
    overflows: (call: string, work: string, result: string): string =>
      `${call} is ${work}, which overflows to ${result}.`,
    passesOn: (call: string, result: string): string => `${call} is ${result} too.`,
    undoes: (line: number): string => `Line ${line} undoes the last choice.`,
    set: (line: number, places: Pairs): string => `Line ${line} set ${joined(places, 'to')}.`,
    changed: (line: number, names: readonly string[]): string =>
      `Line ${line} changed ${names.join(', ')}.`,
    threw: (call: string, line: number): string =>
      `${call} fails, and its error goes back to ${atLine(line).toLowerCase()}.`,
    returns: (call: string, result: string, line: number): string =>
      `${call} returns ${result} to ${atLine(line).toLowerCase()}.`,
    prints: (line: number): string => `Line ${line} prints`,
    waiting: (line: number): string => `waiting at line ${line}`,
    at: (line: number): string => `at line ${line}`,
    returned: (result: string | undefined): string =>
      result === undefined ? 'returned' : `returned ${result}`,
    name: (name: string): string => `Run of ${name}`,
    aboutToRun: (line: number): string => `Line ${line} is about to run.`,
    onlyCalls: `Variables are not recorded from here on: the run has passed ${exact(BUDGETS.details)} lines and changes, or changes them in a way that cannot be followed.`,
    onlyOutput:
      'The recording is full, and ends here. The program went on, and all its output was kept.',
    errorOutput: 'Standard error',
    file: {
      'too-large': `This recording is over the limit of ${MAX_FILE_BYTES / 1e6} MB.`,
      'not-json': 'This recording is damaged or cut short.',
      'not-a-recording': 'This is not a Towerstep recording.',
    },
    newerFile: (version: number): string =>
      `This recording has format ${version}, which needs a newer Towerstep.`,
    damagedFile: (part: string | number): string =>
      `This recording is damaged: its ${typeof part === 'number' ? `event ${exact(part)}` : `“${part}”`} makes no sense.`,
    unfetched: (url: string): string =>
      `The recording ${url} could not be fetched. Check its address.`,
    needsHttp:
      'A page that is opened as a file cannot fetch a recording. Put the recording inside the element.',
    error: (line: number | undefined): string => (line ? `Error at line ${line}:` : 'Error:'),
    unsupported: (line: number | undefined): string =>
      line ? `Line ${line} uses something that cannot run here:` : 'This cannot run here:',
    limits: {
      source: `The program and its input may each have up to ${exact(LIMITS.source)} characters.`,
      depth: `The calls went too deep (the limit is ${LIMITS.depth}). Either it never reaches a base case, or it needs a smaller size to run here.`,
      output: `It printed more than ${exact(LIMITS.output)} characters, which is the limit.`,
      memory: `It needed more than ${LIMITS.memory} MB of memory, which is the limit.`,
      time: `It ran for more than ${LIMITS.time} seconds, which is the limit. Is there a loop that never ends?`,
    },
  },
};
