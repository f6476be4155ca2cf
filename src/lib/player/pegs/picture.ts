import { transferOf, type HanoiStep, type Task, type Transfer } from '$lib/hanoi/tower';
import type { Moment } from '$lib/trace/moment';
import type { Peg, Pegs } from '$lib/trace/run';
import { landed, type Flight } from '../flight.svelte';
import type { Point } from '../layout/pegs';

/** Disks that are moving or have just landed. */
export interface Load extends Transfer {
  /** For a trusted call, the number of moves that it stands for. */
  readonly bundle?: bigint;
  /** A move that breaks a rule. */
  readonly refused?: boolean;
}

/** All that a drawing of the pegs shows. */
export interface PegsPicture {
  readonly pegs: Pegs;
  /** The current call's, which gives the pegs their roles and makes larger disks floor. */
  readonly task?: Task;
  readonly load?: Load;
  /** How far the load has got, from 0 to 1. Absent when it lies where `pegs` has it. */
  readonly progress?: number;
  /** Where the load has been lifted to: above a peg, or wherever it was dragged. */
  readonly hand?: Peg | Point;
  readonly marked?: Transfer;
}

export const loadOf = (step: HanoiStep): Load => ({
  ...transferOf(step),
  bundle: step.kind === 'call' ? step.moves : undefined,
});

export function pictureOf(moment: Moment<Task>, flight: Flight, selected?: HanoiStep): PegsPicture {
  const moving = flight.step ?? landed(moment);
  return {
    pegs: moment.pegs,
    task: moment.stack.at(-1)?.call.task,
    load: moving && loadOf(moving),
    progress: flight.step && flight.progress,
    marked: selected && transferOf(selected),
  };
}
