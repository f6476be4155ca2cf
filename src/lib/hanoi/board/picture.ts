import type { Breach } from '../rules';
import {
  NO_TOWER,
  transferOf,
  type DiskMove,
  type HanoiMoment,
  type HanoiStep,
  type Peg,
  type Pegs,
  type Task,
  type Transfer,
} from '../tower';
import { landed, type Flight } from '$lib/player/flight.svelte';
import type { Point } from './layout';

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
  /** Disks that the text beside the picture speaks of. They get their numbers, however thin. */
  readonly named?: readonly number[];
}

export const loadOf = (step: HanoiStep): Load => ({
  ...transferOf(step),
  bundle: step.kind === 'call' ? step.effects : undefined,
});

export function pictureOf(
  pegs: Pegs,
  moment: HanoiMoment,
  flight: Flight<Task, DiskMove>,
  selected?: HanoiStep,
): PegsPicture {
  const moving = flight.step ?? landed(moment);
  return {
    pegs,
    task: moment.stack.findLast(({ call }) => call.task !== NO_TOWER)?.call.task,
    load: moving && loadOf(moving),
    progress: flight.step && flight.progress,
    marked: selected && transferOf(selected),
  };
}

export const disksIn = (breach: Breach): number[] => [
  ...('disk' in breach ? [breach.disk] : []),
  ...('other' in breach ? [breach.other] : []),
];

/** The pegs as they stood, with the move that could not be made. */
export function refusing({ pegs, task, marked }: PegsPicture, breach: Breach): PegsPicture {
  const disk = 'disk' in breach ? breach.disk : 0;
  const load = { smallest: disk, largest: disk, from: breach.from, to: breach.to, refused: true };
  // Only a disk that can be lifted gets as far as the other peg.
  const lifted = breach.kind === 'smaller' && { progress: 0, hand: breach.to };
  return { pegs, task, marked, load, named: disksIn(breach), ...lifted };
}
