import type { RecordingBoard, ShownRecording } from '$lib/player/recorded/shown';
import type { Sentence } from '$lib/player/sentence';
import type { Timed } from '$lib/recording/positions';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import type { CallRoles } from '$lib/recording/roles';
import { RecordedRun } from '$lib/recording/run';
import { forEachInSlices } from '$lib/recording/yield-to-browser';
import { effectsAt } from '$lib/trace/path';
import { PegsBoard } from '../board/board';
import { judgedPicture } from '../board/judged-picture';
import { towerOf } from '../diagnosis/roles';
import { pegsAlong } from '../pegs-along';
import { NO_TOWER, type DiskMove, type HanoiMoment, type Pegs, type Task } from '../tower';
import { moveSentence } from './move-sentence';
import type { Round } from './round';
import type { SolverReport } from './solver-report';
import { moveWordsFor } from './words';

/** A round, and how many moves come before it. */
interface Stretch {
  readonly round: Round;
  readonly start: number;
  readonly pegsAfter: (made: number) => Pegs;
}

export const movesBefore = ({ rounds }: SolverReport, round: Round): number =>
  rounds.slice(0, rounds.indexOf(round)).reduce((sum, { moves }) => sum + moves.length, 0);

async function effectsOf({ rounds }: SolverReport): Promise<Timed<DiskMove>[]> {
  const effects: Timed<DiskMove>[] = [];
  for (const { moves, judgement, isBetween } of rounds) {
    await forEachInSlices(moves, ({ made: { time, call, line }, from, to, disk }, index) => {
      const effect = { from, to, disk: judgement.movedDisks[index] ?? disk ?? 0 };
      effects.push({ time, call, line, effect, isBetween });
    });
  }
  return effects;
}

/** A solver's recording on the pegs, with its moves as steps. */
export async function showOnPegs(
  recording: Recording,
  callRoles: CallRoles,
  solver: SolverReport,
): Promise<ShownRecording<Task, DiskMove>> {
  const { rounds } = solver;
  // Each round may have its own names for the pegs.
  const names = [0, 1, 2].map((peg) =>
    [...new Set(rounds.map((round) => round.names[peg]))].join('/'),
  );
  function taskOf(call: RecordedCall): Task {
    const { solving, roles } =
      rounds.find(({ first }) => first && first.start <= call.start && call.start < first.end) ??
      {};
    const tower = roles && call.definition === solving?.definition && towerOf(call, solving, roles);
    return tower && tower.n >= 0 ? tower : NO_TOWER;
  }
  const effects = await effectsOf(solver);
  const run = await RecordedRun.of(recording, callRoles, {
    effects,
    taskOf,
    labels: (task) => task !== NO_TOWER,
  });

  const stretches = rounds.map((round) => ({
    round,
    start: movesBefore(solver, round),
    pegsAfter: pegsAlong(round.moves, round.judgement),
  }));
  /** The round that a count of the run's moves has reached, and how many of them are its own. */
  function roundAt(moves: bigint): Stretch & { made: number } {
    const stretch = (stretches.findLast(({ start }) => start < moves) ?? stretches[0]) as Stretch;
    return { ...stretch, made: Number(moves) - stretch.start };
  }
  function pegsAt(position: bigint): Pegs {
    const { pegsAfter, made } = roundAt(effectsAt(run, position));
    return pegsAfter(made);
  }

  function boardIn(lang: string): RecordingBoard<Task, DiskMove> {
    const words = moveWordsFor(lang);
    function sentence({ arrival, effects: moves }: HanoiMoment): Partial<Sentence> | undefined {
      if (arrival?.kind === 'effect') {
        const { round, made } = roundAt(moves);
        return moveSentence(
          arrival.step,
          made,
          Number(arrival.step.part),
          round.judgement,
          names,
          words,
        );
      }
      if (arrival?.kind !== 'enter' || arrival.step.task === NO_TOWER) return undefined;
      const { n, source, target } = arrival.step.task;
      return { stress: words.program.job(n, names[source] ?? '?', names[target] ?? '?') };
    }
    const board = new PegsBoard({
      words,
      names,
      pegsAt,
      correct(promised, moment) {
        const { round, made } = roundAt(moment.effects);
        return judgedPicture(promised, round.judgement, made);
      },
    });
    return Object.assign(board, { sentence });
  }

  return { run, boardIn };
}
