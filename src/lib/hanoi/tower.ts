import type { Moment } from '$lib/trace/moment';
import type { Call, EffectStep, Run, Step } from '$lib/trace/run';

export const MAX_DISKS = 64;

/** A peg's place, counted from the left and from 0. */
export type Peg = number;

/** Left to right, bottom disk first. Disk 1 is the smallest. */
export type Pegs = number[][];

/** The puzzle's one kind of effect. */
export interface DiskMove {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** What a call is asked to do: get n disks from source to target. */
export interface Task {
  readonly n: number;
  readonly source: Peg;
  readonly target: Peg;
  /** Absent when every other peg is a spare. */
  readonly spare?: Peg;
  /** How many smaller disks are out of play, so that the call's own start at `parked + 1`. */
  readonly parked?: number;
}

/** A task on three pegs. */
export interface Tower extends Task {
  readonly spare: Peg;
}

/** The task of a learner's call that is not there to move a tower. */
export const NO_TOWER: Tower = { n: 0, source: -1, spare: -1, target: -1 };

export interface HanoiRun extends Run<Task, DiskMove> {
  pegsAt(position: bigint): Pegs;
}
export type HanoiCall = Call<Task, DiskMove>;
export type HanoiStep = Step<Task, DiskMove>;
export type HanoiMoment = Moment<Task, DiskMove>;
export type Move = EffectStep<DiskMove>;

/** A range of disks that goes from one peg to another. */
export interface Transfer {
  readonly smallest: number;
  readonly largest: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** What a step has done once it is over: a move moved its disk, a call kept its promise. */
export function transferOf(step: HanoiStep): Transfer {
  if (step.kind === 'effect') {
    return { smallest: step.disk, largest: step.disk, from: step.from, to: step.to };
  }
  return transferOfTask(step.task);
}

export function transferOfTask({ n, source, target, parked = 0 }: Task): Transfer {
  return { smallest: parked + 1, largest: parked + n, from: source, to: target };
}

export const carries = ({ smallest, largest }: Transfer, disk: number): boolean =>
  smallest <= disk && disk <= largest;

/** The pegs other than these two, left to right. */
export const otherPegs = (pegCount: number, a: Peg, b: Peg): Peg[] =>
  [...Array(pegCount).keys()].filter((peg) => peg !== a && peg !== b);

/** The three-peg task between two of the pegs 0, 1 and 2. */
export const withSpare = ({ n, source, target }: Task): Tower => ({
  n,
  source,
  spare: 3 - source - target,
  target,
});

/** Stacks disks by size, given each one's peg, smallest disk first. */
export function stackDisks(places: readonly Peg[], pegCount: number): Pegs {
  const pegs: Pegs = Array.from({ length: pegCount }, () => []);
  places.forEach((peg, index) => pegs[peg]?.unshift(index + 1));
  return pegs;
}

export type Role = 'source' | 'spare' | 'target';

export function roleOf(peg: Peg, { source, spare, target }: Task): Role | undefined {
  if (peg === source) return 'source';
  if (peg === target) return 'target';
  return spare === undefined || peg === spare ? 'spare' : undefined;
}

/** The pegs before a task's first move. */
export const startOf = ({ n, source }: Task, pegCount = 3): Pegs =>
  stackDisks(Array<Peg>(n).fill(source), pegCount);
