import { towerOf } from '$lib/hanoi/diagnosis/roles';
import { pegsAlong } from '$lib/hanoi/pegs-along';
import type { Solution } from '$lib/hanoi/solver';
import { NO_TOWER, type Task } from '$lib/hanoi/tower';
import type { Timed } from '$lib/recording/positions';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { RecordedRun } from '$lib/recording/run';
import { captionOf, resultOf } from '$lib/recording/captions';
import { forEachInSlices } from '$lib/recording/yield-to-browser';
import { effectsAt } from '$lib/trace/path';
import type { Move } from '../tower';
import type { ProgramReport } from './judge-program';
import type { Round } from './solver-report';

type Effect = Pick<Move, 'disk' | 'from' | 'to'>;

/** A program's run, with its moves as steps. */
export interface ProgramRun extends Solution, RecordedRun<Task, Effect> {
  readonly first: Solution['first'];
  readonly stop: bigint;
  readonly size: Solution['size'];
  /** The round that a count of the run's moves has reached, and how many of them are its own. */
  roundAt(moves: bigint): { round: Round; made: number } | undefined;
  movesBefore(round: Round): bigint;
}

export async function programRun(
  { recording, solver }: ProgramReport,
  mainName: string,
): Promise<ProgramRun> {
  const { rounds = [], signature, roles } = solver ?? {};
  const effects: Timed<Effect>[] = [];
  const stretches: { round: Round; start: number; pegsAfter: ReturnType<typeof pegsAlong> }[] = [];
  for (const round of rounds) {
    const { moves, judgement } = round;
    stretches.push({ round, start: effects.length, pegsAfter: pegsAlong(moves, judgement) });
    await forEachInSlices(moves, ({ action: { time, call, line }, from, to, disk }, index) => {
      const effect = { from, to, disk: judgement.movedDisks[index] ?? disk ?? 0 };
      effects.push({ time, call, line, effect });
    });
  }
  const stretchAt = (moves: bigint): (typeof stretches)[number] | undefined =>
    stretches.findLast(({ start }) => start < moves) ?? stretches[0];

  function taskOf(call: RecordedCall): Task {
    const tower = roles && call.name === signature?.name && towerOf(call, signature, roles);
    return tower && tower.n >= 0 ? tower : NO_TOWER;
  }

  const recorded = await RecordedRun.of(recording, {
    effects,
    taskOf,
    notesOf: (call, repeated) => ({
      calls: call.inside,
      caption: taskOf(call) === NO_TOWER ? captionOf(call, true) || mainName : undefined,
      result: resultOf(call),
      repeated: repeated && !solver,
    }),
  });
  const run: ProgramRun = Object.assign(recorded, {
    movesBefore: (round: Round) =>
      BigInt(stretches.find((stretch) => stretch.round === round)?.start ?? 0),
    roundAt(moves: bigint) {
      const stretch = stretchAt(moves);
      return stretch && { round: stretch.round, made: Number(moves) - stretch.start };
    },
    pegsAt(position: bigint) {
      const moves = effectsAt(run, position);
      const stretch = stretchAt(moves);
      return stretch?.pegsAfter(Number(moves) - stretch.start) ?? [];
    },
  });
  return run;
}
