import { during } from '$lib/recording/calls';
import type { Occurrence, Recording } from '$lib/recording/recording';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Roles } from '../diagnosis/roles';
import { outermostCalls } from './calls';
import type { Doubts } from './doubts';
import { Job } from './job';
import { movesOf, onPegsOf, sizesAlone, type JobMoves } from './job-moves';
import { looseRounds, roundsIn } from './loose-rounds';
import type { ReadPacked } from './packed-moves';
import { faultsOf, isConvincing, MAX_ROUNDS, roundOfJob, type Round, type Rounds } from './round';
import type { Signature } from './signature';
import { movesPrinted } from './text/listed-moves';
import { whyNoMoves } from './unreadable';

export interface RoundOptions {
  readonly readPacked: ReadPacked;
  readonly doubts: Doubts;
  /** The learner's own word on which parameter has which role. */
  readonly roles: Roles | undefined;
}

function lacksOnlyACall(round: Round): boolean {
  const [fault, other] = faultsOf(round);
  return !other && fault?.kind === 'missing' && fault.row?.planned?.kind === 'call';
}

const outcomesOf = (rounds: readonly Round[]): string =>
  rounds.map(({ judgement: { verdict, moves, move } }) => `${verdict} ${moves} ${move}`).join();

/** Moves that a solver's calls leave for the rest of the program to print. */
async function printedLater(
  jobs: readonly Job[],
  { readPacked, doubts, roles }: RoundOptions,
): Promise<Round[]> {
  const [{ recording, first }] = jobs as [Job];
  const isOutside = ({ time }: Occurrence): boolean =>
    time > first.start && !jobs.some((job) => job.first.start < time && time < job.first.end);
  const listed = await movesPrinted(recording.prints.filter(isOutside), readPacked);
  // A total or a closing line may name two pegs.
  if (listed.kind !== 'read' || listed.names.length !== 3 || listed.runs.flat().length < 3)
    return [];
  if (listed.runs.length !== jobs.length) return roundsIn(listed, 'printed');
  const rounds: Round[] = [];
  for (const [index, job] of jobs.entries()) {
    const found = {
      via: 'printed',
      ...onPegsOf(job, listed.names, listed.runs[index] ?? []),
      isUntraced: true,
    } as const;
    const moves = { found, sizes: sizesAlone(job, found, doubts), kept: undefined };
    rounds.push(await roundOfJob(job, moves, doubts, roles, false));
  }
  return rounds;
}

/**
 * Calls that follow the plan make 1, 3, 7 or 15 moves, each of a disk that there is. Text that only
 * the reader of lists speaks for, and that gives anything else, was more likely misread.
 */
function withDoubt(rounds: readonly Round[], { roles }: Job): Rounds {
  const odd = rounds.find(
    ({ isUntraced, moves, judgement }) =>
      isUntraced &&
      judgement.verdict !== 'solved' &&
      (!Number.isInteger(Math.log2(moves.length + 1)) || judgement.breach?.kind === 'no-such-disk'),
  );
  return roles && odd ? { kind: 'untraced' } : rounds;
}

async function solverRounds(jobs: readonly Job[], options: RoundOptions): Promise<Rounds> {
  const { doubts, readPacked, roles } = options;
  const all: [Job, JobMoves][] = [];
  for (const job of jobs) all.push([job, await movesOf(job, doubts, readPacked)]);
  const shownMoves = all.filter(([, { found }]) => found);
  const [[job, { kept }]] = (shownMoves.length > 0 ? shownMoves : all) as [[Job, JobMoves]];
  const { recording, signature } = job;

  if (shownMoves.length === 0) {
    // Its moves may be among what was not recorded.
    if (recording.cuts.calls < Infinity) return [];
    const reason = whyNoMoves(job);
    // One that fails before it gets far can still have its calls diagnosed.
    const hasFailed =
      job.first.ending !== 'returned' && during(recording.prints, job.first).length === 0;
    const later = reason === 'idle' ? [] : await printedLater(jobs, options);
    if (later.length > 0) return withDoubt(later, job);
    if (reason !== 'idle' && !hasFailed) return reason === 'counts' ? [] : reason;
  }
  const rounds: Round[] = [];
  for (const [one, moves] of shownMoves.length > 0 ? shownMoves : all) {
    const round = await roundOfJob(one, moves, doubts, roles, jobs.length === 1);
    rounds.push(
      round.via === 'returned' && rounds.length > 0 ? { ...round, isBetween: true } : round,
    );
  }
  // With a disk lost, only a call that is plainly wrong makes it certain that the pegs were rightly found.
  const [{ via, diagnosis }] = rounds as [Round];
  const isExplained =
    diagnosis?.kind === 'ask' ||
    (diagnosis?.kind === 'faults' && diagnosis.faults.some(({ mayFollow }) => !mayFollow));
  const isWhole = job.first.ending === 'returned' && job.first.end < recording.cuts.calls;
  if (kept?.broken && isWhole && via === 'data' && !isExplained)
    return { kind: 'lost-disk', line: kept.broken.line };
  // Moves that no call answers for are best seen as they are printed.
  const printed = rounds.every(({ isUntraced }) => isUntraced)
    ? await printedLater(jobs, options)
    : [];
  if (printed.length > 0 && outcomesOf(printed) === outcomesOf(rounds))
    return withDoubt(printed, job);
  // A function that calls itself once is a solver only if a missing call is all that is wrong with it.
  const isTry = signature.isShaped && (!signature.isHalf || rounds.every(lacksOnlyACall));
  return isTry || rounds.some(isConvincing) ? withDoubt(rounds, job) : [];
}

/** A solver that a larger recursion hands parts of its work to, on more pegs, solves another puzzle. */
const isPartOfMore = (jobs: readonly Job[]): boolean =>
  new Set(jobs.flatMap(({ keys }) => keys)).size > 3 &&
  jobs.some(({ first }) => first.caller?.definition.recursive);

export async function roundsOf(
  recording: Recording,
  signature: Signature | undefined,
  options: RoundOptions,
): Promise<Rounds> {
  const jobs = (signature ? outermostCalls(recording, signature.definition) : [])
    .slice(0, MAX_ROUNDS)
    .map((first) => new Job(recording, signature as Signature, first));
  await yieldToBrowser();
  if (isPartOfMore(jobs)) return [];
  const rounds = jobs.length > 0 ? await solverRounds(jobs, options) : [];
  const isSure = signature?.isShaped && !signature.isHalf;
  const isFound = isSure || (!('kind' in rounds) && rounds.length > 0);
  return isFound ? rounds : looseRounds(recording, options.readPacked);
}
