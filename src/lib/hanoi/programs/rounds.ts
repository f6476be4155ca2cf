import type { Occurrence, Recording } from '$lib/recording/recording';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Roles } from '../diagnosis/roles';
import { shown } from '../reading/text';
import { during, outermostCalls } from './calls';
import { movesKept } from './data/kept-moves';
import { assignmentsDuring, outerFrames } from './data/places';
import type { Doubts } from './doubts';
import { Job } from './job';
import { movesOf, onPegsOf, sizesAlone, type JobMoves } from './job-moves';
import { speaksOfHanoi } from './names';
import type { ReadPacked } from './packed-moves';
import { faultsOf, roundOfJob, roundOfMoves, type Round } from './round';
import type { Signature } from './signature';
import { collectedDuring } from './text/collected';
import { movesListed, type ListedMoves } from './text/listed-moves';
import type { Piece } from './text/pieces';
import { returnedBy } from './text/returned';

/** Why the moves of what is plainly a solver cannot be read. */
export type Unreadable =
  | { readonly kind: 'text'; readonly line: number | undefined; readonly text: string }
  | { readonly kind: 'lost-disk'; readonly line: number }
  | { readonly kind: 'data' | 'untraced' };

/** No rounds, for a program that is no solver. */
export type Rounds = readonly Round[] | Unreadable;

export interface RoundOptions {
  readonly readPacked: ReadPacked;
  readonly doubts: Doubts;
  /** The learner's own word on which parameter has which role. */
  readonly roles: Roles | undefined;
}

/** More would take too long to judge, and nobody would look at them. */
const MAX_ROUNDS = 50;
/** Fewer disks than this can be solved by chance. */
const CONVINCING = 3;
const PRINTS_TRIED = 200;

const isSolved = ({ judgement }: Round): boolean => judgement.verdict === 'solved';
const isConvincing = (round: Round): boolean =>
  isSolved(round) && round.judgement.disks >= CONVINCING;

const lacksOnlyACall = (round: Round): boolean =>
  faultsOf(round).length === 1 &&
  faultsOf(round)[0]?.row?.planned?.kind === 'call' &&
  faultsOf(round)[0]?.kind === 'missing';

const outcomesOf = (rounds: readonly Round[]): string =>
  rounds.map(({ judgement: { verdict, moves, move } }) => `${verdict} ${moves} ${move}`).join();

/** Reading a long output takes time, so its beginning has to look like moves. */
async function listedIn(
  prints: readonly Piece[],
  readPacked: ReadPacked,
): ReturnType<typeof movesListed> {
  const opening = prints
    .slice(0, PRINTS_TRIED)
    .map((print) => ({ ...print, text: print.text.slice(0, 20_000) }));
  const isLong = prints.length > PRINTS_TRIED || prints.some(({ text }) => text.length > 20_000);
  const tried = isLong ? await movesListed(opening, readPacked) : undefined;
  return tried?.kind === 'none' ? tried : movesListed(prints, readPacked);
}

const roundsIn = ({ names, runs }: ListedMoves, via: Round['via'] & string): Round[] =>
  runs.slice(0, MAX_ROUNDS).map((moves) => roundOfMoves({ via, names, moves, isUntraced: true }));

/** The moves of a program with no function that passes pegs round, such as a loop. */
async function looseRounds(recording: Recording, readPacked: ReadPacked): Promise<Rounds> {
  const {
    program,
    prints,
    changes,
    calls: [main],
  } = recording;
  const speaks = speaksOfHanoi(program.source);
  const listed = await listedIn(prints, readPacked);
  let rounds =
    listed.kind === 'read' && listed.names.length === 3 ? roundsIn(listed, 'printed') : [];

  const takings = [
    changes.find(({ removed, added }) => removed.length > added.length),
    changes.find(({ removed: [old], added: [now] }) => typeof old === 'number' && now === old - 1),
  ];
  for (const taking of listed.kind === 'read' ? [] : takings) {
    const span = { start: (taking?.time ?? 0) - 1, end: Infinity };
    const kept = taking && rounds.length === 0 && (await movesKept(recording, taking.call, span));
    if (kept && !kept.broken) rounds = [roundOfMoves(kept)];
  }
  if (main && rounds.length === 0 && listed.kind !== 'read' && speaks) {
    for (const { via, pieces } of await collectedDuring(recording, main)) {
      const found = rounds.length === 0 && (await movesListed(pieces, readPacked));
      if (found && found.kind === 'read' && found.names.length === 3) rounds = roundsIn(found, via);
    }
  }

  if (rounds.some(isConvincing)) return rounds;
  if (!speaks) return [];
  if (rounds.length === 0 && listed.kind === 'unclear')
    return { kind: 'text', line: undefined, text: listed.text };
  // Any other recursion that names two things, such as a walk over a graph, names no disk.
  const isWalk = ({ moves }: Round): boolean =>
    moves.some(({ made }) => made.call.definition.recursive) &&
    !/\bdis[ck]/i.test(recording.output.slice(0, 1000));
  return rounds.some((round) => isWalk(round) || (round.moves.length < 3 && !isSolved(round)))
    ? []
    : rounds;
}

/** For a solver that shows no move: it makes none, only counts them, or keeps them in a way of its own. */
function silence({ recording, first }: Job): 'idle' | 'counts' | Unreadable {
  const printed = during(recording.prints, first).find(({ text }) => text.trim());
  if (printed) return { kind: 'text', line: printed.line, text: shown(printed.text) };
  const assigned = assignmentsDuring(outerFrames(first.caller), first);
  const changes = during(recording.changes, first);
  const written = new Set([
    ...assigned,
    ...changes.slice(0, 100).map(({ object, index }) => `${object.number} ${index}`),
  ]);
  const { result } = first;
  if (written.size > 1 || during(recording.yields, first).length > 0) return { kind: 'data' };
  if (result === undefined || result === null || returnedBy(first)?.length === 0)
    return written.size === 0 ? 'idle' : 'counts';
  return typeof result === 'object' && !('number' in result) ? { kind: 'data' } : 'counts';
}

/** Moves that a solver's calls leave for the rest of the program to print. */
async function printedLater(
  jobs: readonly Job[],
  { readPacked, doubts, roles }: RoundOptions,
): Promise<Round[]> {
  const [{ recording, first }] = jobs as [Job];
  const isOutside = ({ time }: Occurrence): boolean =>
    time > first.start && !jobs.some((job) => job.first.start < time && time < job.first.end);
  const listed = await listedIn(recording.prints.filter(isOutside), readPacked);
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
    const reason = silence(job);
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
