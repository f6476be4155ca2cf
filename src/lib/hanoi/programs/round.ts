import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { mapInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose';
import {
  agreement,
  allRoles,
  likeliestRoles,
  towerOf,
  type Roles,
  type Solving,
} from '../diagnosis/roles';
import { isBaseCase, isOnlyLabel, type Fault } from '../diagnosis/faults';
import { judge, type Judgement } from '../reading/judge';
import { pegsInOrder } from '../reading/peg-names';
import { MAX_DISKS } from '../tower';
import { argumentKey, isObjectKey } from './arguments';
import type { Doubts } from './doubts';
import type { Job } from './job';
import type { JobMoves } from './job-moves';
import type { FoundMoves } from './program-move';
import { otherSizes } from './size';
import type { Unreadable } from './unreadable';

/** One tower that the program set out to move. Its pegs are numbered from the left. */
export interface Round extends Omit<FoundMoves, 'via'> {
  readonly via: FoundMoves['via'] | undefined;
  /** Absent where no one call is in charge of it. */
  readonly first?: RecordedCall;
  readonly solving?: Solving;
  readonly roles?: Roles;
  readonly judgement: Judgement;
  readonly diagnosis?: Diagnosis;
  /** The moves on its own pegs solve it, so only what it says of them is wrong. */
  readonly isOnlyToldWrong?: boolean;
}

/** No rounds, for a program that is no solver. */
export type Rounds = readonly Round[] | Unreadable;

/** More would take too long to judge, and nobody would look at them. */
export const MAX_ROUNDS = 50;
/** Fewer disks than this can be solved by chance. */
const CONVINCING = 3;
export const isSolved = ({ judgement }: Round): boolean => judgement.verdict === 'solved';
export const isConvincing = (round: Round): boolean =>
  isSolved(round) && round.judgement.disks >= CONVINCING;

/** The time after which moves are no longer in the recording. */
export const lastRecorded = ({ cuts }: Recording, via: Round['via']): number =>
  via === 'printed' ? cuts.output : cuts.calls;

export const roundOfMoves = (found: FoundMoves): Round => ({
  ...found,
  judgement: judge(found.moves, 3),
});

/** Pegs whose names say nothing of their order stand in the order in which moves meet them. */
function placesOf(
  names: readonly string[],
  { moves, via }: Pick<Round, 'moves' | 'via'>,
): number[] {
  if (via === 'data' && names.some(({ length }) => length > 1)) return [0, 1, 2];
  const met = [...new Set([...moves.slice(0, 3).flatMap(({ from, to }) => [from, to]), 0, 1, 2])];
  const ordered = pegsInOrder(met.map((peg) => names[peg] ?? ''));
  return names.map((name) => ordered.indexOf(name));
}

async function judged(
  job: Job,
  { found, sizes, kept }: JobMoves,
  doubts: Doubts,
  given: Roles | undefined,
  isAlone: boolean,
): Promise<Round> {
  const { recording, first, signature } = job;
  const own = (found?.names ?? job.keys).map((name, peg) =>
    isObjectKey(name) ? 'ABC'.charAt(peg) : name || '?',
  );
  const places = placesOf(own, found ?? { moves: [], via: undefined });
  const moves = await mapInSlices(found?.moves ?? [], (move) => ({
    ...move,
    from: places[move.from] ?? 0,
    to: places[move.to] ?? 0,
  }));
  const names = places.map((_, place) => own[places.indexOf(place)] ?? '?');
  const round = { ...found, via: found?.via, first, moves, names };
  await yieldToBrowser();
  if (!sizes)
    return { ...round, judgement: judge(moves, 3, kept?.tower ? { disks: kept.tower } : {}) };

  const solving: Solving = {
    ...signature,
    sizes,
    pegOf: (call, parameter) => places[job.keys.indexOf(argumentKey(call, parameter))] ?? -1,
  };
  const asked = Math.min(Math.max(sizes.ofCall(first), 0), MAX_DISKS) || 0;
  const isTaller = isAlone && kept !== undefined && kept.tower > asked;
  const disks = isTaller && doubts.ask('whole') ? kept.tower : asked;
  const judgement = judge(moves, 3, { disks });
  const plain = { ...round, solving, judgement, roles: likeliestRoles(first, solving, judgement) };
  // Longer solvers exist, so whatever solves the puzzle is left in peace.
  if (judgement.verdict === 'solved' && first.ending === 'returned') return plain;
  // Calls whose moves were not recorded would seem to have left them out.
  if (lastRecorded(recording, round.via) < first.end && judgement.verdict !== 'illegal')
    return plain;

  const failedAt = moves[(judgement.move ?? 0) - 1]?.made.time;
  const diagnosis: Diagnosis = found?.isUntraced
    ? { kind: 'no-plan' }
    : await diagnose(
        { ...round, recording, solving, failedAt, start: places[kept?.moves[0]?.from ?? -1] },
        given,
      );
  const roles =
    'roles' in diagnosis ? diagnosis.roles : allRoles(solving).find((each) => agreement(each) >= 2);
  const { source = -1, target = -1 } = roles ? towerOf(first, solving, roles) : {};
  const isKnown = source >= 0 && target >= 0 && source !== target && judgement.verdict !== 'solved';
  await yieldToBrowser();
  return {
    ...plain,
    diagnosis,
    roles: 'roles' in diagnosis ? roles : plain.roles,
    judgement: isKnown ? judge(moves, 3, { disks, from: source, to: target }) : judgement,
    isOnlyToldWrong:
      !!kept && found !== kept && judge(kept.moves, 3, { disks }).verdict === 'solved',
  };
}

export const faultsOf = ({ diagnosis }: Round): readonly Fault[] =>
  diagnosis?.kind === 'faults' ? diagnosis.faults : [];

/** How much it takes to explain a failure. */
function costOf({ diagnosis }: Round): number {
  if (diagnosis?.kind === 'ask') return 1;
  return diagnosis?.kind === 'faults' ? diagnosis.faults.length : Infinity;
}

/** A failure is told by the meaning of its size that needs the fewest faults. That never mends it. */
export async function roundOfJob(
  job: Job,
  moves: JobMoves,
  doubts: Doubts,
  roles: Roles | undefined,
  isAlone: boolean,
): Promise<Round> {
  let best = await judged(job, moves, doubts, roles, isAlone);
  if (!best.diagnosis || !moves.sizes || !moves.withSizes || moves.kept?.tower) return best;
  for (const sizes of otherSizes(job, moves.sizes)) {
    const other = await judged(job, await moves.withSizes(sizes), doubts, roles, isAlone);

    // A base case that is said to be wrong hides all that lies below it, and so explains too much.
    const isCount = job.signature.step < 0 && sizes.one === 1;
    const hides = !isCount && faultsOf(other).some(isBaseCase);
    const winsTie = isCount && faultsOf(best).some(isOnlyLabel);
    const isBetter = !hides && costOf(other) > 0 && costOf(other) < costOf(best) + Number(winsTie);
    if (isBetter && other.judgement.verdict !== 'solved') best = other;
  }
  return best;
}
