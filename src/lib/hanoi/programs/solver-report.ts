import { judge, type Judgement } from '../reading/judge';
import { MAX_DISKS } from '../tower';
import { blamingTheSpare } from '../diagnosis/computed-spare';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose';
import { agreement, allRoles, likeliestRoles, towerOf, type Roles } from '../diagnosis/roles';
import type { ReadPacked } from './packed-moves';
import { groupInSlices, mapInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Print, Recording } from '$lib/recording/recording';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { findMoves } from './moves';
import type { FoundMoves, ProgramMove } from './found-moves';
import { mentionsHanoi } from './names';
import { countIn, findSignature, passesPegs, type Signature } from './signature';

/** One tower that the program set out to move. */
export interface Round {
  /** Absent where no one call is in charge of it. */
  readonly first: RecordedCall | undefined;
  readonly moves: readonly ProgramMove[];
  readonly judgement: Judgement;
  readonly diagnosis: Diagnosis | undefined;
}

/** A program, seen as a solution of the puzzle. */
export interface SolverReport {
  readonly via: FoundMoves['via'] | undefined;
  readonly pegs: readonly string[];
  readonly signature: Signature | undefined;
  readonly roles: Roles | undefined;
  readonly rounds: readonly Round[];
  /** The first that fails, or else the last. */
  readonly deciding: Round;
  /** The moves on its lists solve it, so only what it prints is wrong. */
  readonly onlyPrintsWrong: boolean;
  /** A budget ran out, so there may have been more moves than these. */
  readonly isCut: boolean;
}

/** More would take too long to judge, and nobody would look at them. */
const MAX_ROUNDS = 50;

const QUICKLY_READ = 20_000;

/** Seven moves or more do not solve the puzzle by chance. */
const solvesByItself = (found: FoundMoves | undefined): boolean =>
  !!found?.runs.some(
    (moves) => moves.length >= 7 && judge(moves, found.pegs.length).verdict === 'solved',
  );

/** The time after which moves are no longer in the recording. */
const lastRecorded = ({ cuts }: Recording, arePrinted: boolean): number =>
  arePrinted ? cuts.output : cuts.calls;

/** The outermost call of a function, among a call and its callers. */
function outermost(call: RecordedCall | undefined, name: string): RecordedCall | undefined {
  let found: RecordedCall | undefined;
  for (let step = call; step; step = step.caller) if (step.name === name) found = step;
  return found;
}

/** Pairs each outermost call with its moves, where the two can be told apart. */
async function divide(
  recording: Recording,
  runs: FoundMoves['runs'],
  name: string,
): Promise<[RecordedCall | undefined, readonly ProgramMove[]][]> {
  const firsts = recording.calls.filter(
    (call) => call.name === name && call.caller?.name !== name && !outermost(call.caller, name),
  );
  await yieldToBrowser();
  const [only] = firsts;
  if (firsts.length === 1) return [[only, runs.flat()]];
  const byCall = await groupInSlices(runs.flat(), ({ action }) => outermost(action.call, name));
  if (!byCall.has(undefined)) return firsts.map((first) => [first, byCall.get(first) ?? []]);
  return runs.map((moves, index) => [
    runs.length === firsts.length ? firsts[index] : undefined,
    moves,
  ]);
}

async function roundOf(
  first: RecordedCall | undefined,
  moves: readonly ProgramMove[],
  recording: Recording,
  text: string,
  signature?: Signature,
  given?: Roles,
): Promise<Round> {
  await yieldToBrowser();
  if (!first || !signature)
    return { first, moves, judgement: judge(moves, 3), diagnosis: undefined };
  const disks = Math.min(Math.max(countIn(first, signature.count), 0), MAX_DISKS) || 0;
  const judgement = judge(moves, 3, { disks });
  // Longer solvers exist, so whatever solves the puzzle is left in peace.
  if (judgement.verdict === 'solved' && first.ending === 'returned')
    return { first, moves, judgement, diagnosis: undefined };

  // Calls whose moves were not recorded would seem to have left them out.
  const isCut = lastRecorded(recording, moves[0]?.action.kind === 'print') < first.end;
  if (isCut && judgement.verdict !== 'illegal')
    return { first, moves, judgement, diagnosis: undefined };
  const failedAt = moves[(judgement.move ?? 0) - 1]?.action.time;
  const found = await diagnose(
    { first, moves, signature, failedAt, cutOff: new Set(recording.cutOff()) },
    given,
  );
  const diagnosis =
    found.kind === 'faults'
      ? { ...found, faults: blamingTheSpare(found.faults, text, signature, found.roles) }
      : found;
  const roles =
    'roles' in diagnosis
      ? diagnosis.roles
      : allRoles(signature).find((each) => agreement(each) >= 2);
  const { source = -1, target = -1 } = roles ? towerOf(first, signature, roles) : {};
  const known = source >= 0 && target >= 0 && source !== target && judgement.verdict !== 'solved';
  await yieldToBrowser();
  return {
    first,
    moves,
    diagnosis,
    judgement: known ? judge(moves, 3, { disks, from: source, to: target }) : judgement,
  };
}

/** A function that gives its number of moves, and shows none, is doing something else. */
function onlyCounts(recording: Recording, { name, count }: Signature): boolean {
  const first = recording.calls.find((call) => call.name === name);
  if (first?.ending !== 'returned') return false;
  return (
    first.result !== undefined ||
    new RegExp(String.raw`\b${2 ** countIn(first, count) - 1}\b`).test(recording.output)
  );
}

const printsOf = ({ prints }: Recording, name: string): Print[] =>
  prints.filter(({ call, text }) => text.trim() && outermost(call, name));

/** The first thing that a solver prints without naming two of its pegs. */
async function misprintIn(recording: Recording): Promise<Print | undefined> {
  const signature = await findSignature(recording, {
    found: undefined,
    onLists: undefined,
    unread: undefined,
  });
  if (!signature?.shuffles && !mentionsHanoi(signature?.name ?? '')) return undefined;
  const namesPegs = ({ text }: Print): boolean =>
    text.split(/[^\p{L}\d]+/u).filter((word) => signature?.pegs.includes(word)).length >= 2;
  return printsOf(recording, signature?.name ?? '').find((print) => !namesPegs(print));
}

export interface SolverSearch {
  readonly solver: SolverReport | undefined;
  /** For a program that looks like a solver: what it printed that could not be read as a move. */
  readonly misprint?: Print;
  /** A line of its output that may be a move, but cannot be read without guessing. */
  readonly unclear?: string;
}

/** `given` is the learner's own word on which parameter has which role. */
export async function findSolver(
  recording: Recording,
  readPacked: ReadPacked,
  given?: Roles,
): Promise<SolverSearch> {
  const { source } = recording.program;
  // Reading a long output takes time, which other programs should not have to spend.
  if (recording.output.length > QUICKLY_READ && !mentionsHanoi(source) && !passesPegs(recording))
    return { solver: undefined };
  const search = await findMoves(recording, readPacked);
  await yieldToBrowser();
  const { found, onLists, unread } = search;
  const signature = await findSignature(recording, search);
  await yieldToBrowser();
  const isSolver = mentionsHanoi(source) || signature?.shuffles || solvesByItself(found);
  if (!isSolver || (found && found.pegs.length !== 3)) return { solver: undefined };
  if (!found) {
    // Its moves may be among what was not recorded.
    if (recording.cuts.calls < Infinity) return { solver: undefined };
    if (unread?.kind === 'unclear')
      return { solver: undefined, misprint: await misprintIn(recording), unclear: unread.text };
    if (!signature || onlyCounts(recording, signature)) return { solver: undefined };
    // One that draws its pegs, say, may be right for all that we can tell.
    const [printed] = printsOf(recording, signature.name);
    if (printed)
      return {
        solver: undefined,
        misprint: await misprintIn(recording),
        unclear: printed.text.trim(),
      };
  }

  await yieldToBrowser();
  const place = (peg: number): number => signature?.placeOf[peg] ?? peg;
  const placed = ({ disk, from, to, action }: ProgramMove): ProgramMove => ({
    disk,
    from: place(from),
    to: place(to),
    action,
  });
  const runs: ProgramMove[][] = [];
  for (const moves of found?.runs ?? []) runs.push(await mapInSlices(moves, placed));
  const parts = signature
    ? await divide(recording, runs, signature.name)
    : runs.map((moves) => [undefined, moves] as const);
  const rounds: Round[] = [];
  for (const [first, moves] of parts.slice(0, MAX_ROUNDS)) {
    rounds.push(await roundOf(first, moves, recording, source, signature, given));
  }
  await yieldToBrowser();
  const deciding = rounds.find(({ judgement }) => judgement.verdict !== 'solved') ?? rounds.at(-1);
  if (!deciding) return { solver: undefined };
  // Its moves are between pegs that it does not have, so they mean nothing.
  const misprint =
    !signature && deciding.judgement.verdict !== 'solved' ? await misprintIn(recording) : undefined;
  if (misprint) return { solver: undefined, misprint };

  const { first, diagnosis, judgement } = deciding;
  const diagnosed = diagnosis && 'roles' in diagnosis ? diagnosis.roles : undefined;
  const onlyPrintsWrong =
    found?.via === 'printed' &&
    judgement.verdict !== 'solved' &&
    onLists &&
    judge(onLists.runs.flat(), 3, { disks: judgement.disks }).verdict === 'solved';
  return {
    solver: {
      via: found?.via,
      pegs: signature?.pegs ?? found?.pegs ?? [],
      signature,
      roles: diagnosed ?? (first && signature && likeliestRoles(first, signature, judgement)),
      rounds,
      isCut: lastRecorded(recording, found?.via === 'printed') < Infinity,
      deciding,
      onlyPrintsWrong: Boolean(onlyPrintsWrong),
    },
  };
}
