import { bodyOf } from '$lib/trace/run';
import type { HanoiCall, HanoiStep, Move } from './tower';
import { fieldsOf, wordingOf } from './formats';
import type { Solution } from './solver';

export interface MoveListOptions {
  readonly format: string;
  readonly pegs: readonly string[];
  /** Moves to leave out at the start. */
  readonly skip?: bigint;
  /** The most moves to list. */
  readonly count?: bigint;
}

/** Calls up to this size are worded once and reused: a run repeats the same few endlessly. */
const BLOCK_MOVES = 2048n;

/** The steps that lie wholly within moves `after + 1` to `last`, each as large as a block allows. */
function* blocksOf(step: HanoiStep, after: bigint, last: bigint): Generator<HanoiStep> {
  const end = step.effectsBefore + step.effects;
  if (end <= after || step.effectsBefore >= last) return;
  if (step.effectsBefore >= after && end <= last && step.effects <= BLOCK_MOVES) yield step;
  else if (step.kind === 'call') {
    for (const inner of bodyOf(step)) yield* blocksOf(inner, after, last);
  }
}

function movesOf(step: HanoiStep): Move[] {
  return step.kind === 'effect' ? [step] : [...bodyOf(step)].flatMap(movesOf);
}

/** Remembers a result for each distinct call. A run has only a few that are as small as a block. */
function byCall<T>(compute: (step: HanoiStep) => T): (step: HanoiStep) => T {
  const known = new Map<string, T>();
  const keyOf = ({ name, task }: HanoiCall): string => name + JSON.stringify(task);
  return (step) => {
    if (step.kind === 'effect') return compute(step);
    const key = keyOf(step);
    const result = known.get(key) ?? compute(step);
    known.set(key, result);
    return result;
  };
}

/** A solution as text, one move a line, in chunks of whole lines and in constant memory. */
export function* moveList(solution: Solution, options: MoveListOptions): Generator<string> {
  const { first } = solution.twin ?? solution;
  if (!first) return;
  const { format, pegs, skip = 0n, count = first.effects } = options;
  const wording = wordingOf(format, pegs);
  const linesOf = byCall((step) => movesOf(step).map(wording));

  function numbered(step: HanoiStep): string {
    let number = step.effectsBefore;
    let text = '';
    for (const parts of linesOf(step)) text += `${parts.join(String(++number))}\n`;
    return text;
  }

  const textOf = fieldsOf(format).includes('step') ? numbered : byCall(numbered);
  for (const block of blocksOf(first, skip, skip + count)) yield textOf(block);
}
