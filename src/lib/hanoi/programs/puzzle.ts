import { judge, type Judgement } from '../reading/judge';
import { MAX_DISKS } from '../tower';
import { blamingTheSpare } from '../diagnosis/computed-spare';
import { diagnose, type Diagnosis } from '../diagnosis/diagnose';
import {
  agreement,
  allRoles,
  likeliestRoles,
  towerOf,
  type Roles,
} from '../diagnosis/roles';
import { group } from 'd3';
import type { Deed, History, Invocation } from './history';
import { findMoves, type Found, type Placed } from './moves';
import { mentionsHanoi } from './names';
import { countIn, findSignature, passesPegs, type Signature } from './signature';

/** One tower that the program set out to move. */
export interface Round {
  /** Absent where no one call is in charge of it. */
  readonly first: Invocation | undefined;
  readonly moves: readonly Placed[];
  readonly judgement: Judgement;
  readonly diagnosis: Diagnosis | undefined;
}

/** A program, seen as a solution of the puzzle. */
export interface Puzzle {
  readonly via: Found['via'] | undefined;
  readonly pegs: readonly string[];
  readonly signature: Signature | undefined;
  readonly roles: Roles | undefined;
  readonly rounds: readonly Round[];
  /** The first that fails, or else the last. */
  readonly deciding: Round;
  /** The moves on its lists solve it, so only what it prints is wrong. */
  readonly onlyPrintsWrong: boolean;
}

/** More would take too long to judge, and nobody would look at them. */
const MAX_ROUNDS = 50;

const QUICKLY_READ = 20_000;

/** Seven moves or more do not solve the puzzle by chance. */
const solvesByItself = (found: Found | undefined): boolean =>
  !!found?.runs.some(
    (moves) => moves.length >= 7 && judge(moves, found.pegs.length).verdict === 'solved',
  );

/** The outermost call of a function, among a call and its callers. */
function outermost(call: Invocation | undefined, name: string): Invocation | undefined {
  let found: Invocation | undefined;
  for (let step = call; step; step = step.caller) if (step.name === name) found = step;
  return found;
}

/** Pairs each outermost call with its moves, where the two can be told apart. */
function divide(
  history: History,
  runs: Found['runs'],
  name: string,
): [Invocation | undefined, readonly Placed[]][] {
  const firsts = history.calls.filter(
    (call) => call.name === name && !outermost(call.caller, name),
  );
  const [only] = firsts;
  if (firsts.length === 1) return [[only, runs.flat()]];
  const byCall = group(runs.flat(), ({ deed }) => outermost(deed.call, name));
  if (!byCall.has(undefined)) return firsts.map((first) => [first, byCall.get(first) ?? []]);
  return runs.map((moves, index) => [
    runs.length === firsts.length ? firsts[index] : undefined,
    moves,
  ]);
}

function roundOf(
  first: Invocation | undefined,
  moves: readonly Placed[],
  history: History,
  text: string,
  signature?: Signature,
  given?: Roles,
): Round {
  if (!first || !signature)
    return { first, moves, judgement: judge(moves, 3), diagnosis: undefined };
  const disks = Math.min(Math.max(countIn(first, signature.count), 0), MAX_DISKS) || 0;
  const judgement = judge(moves, 3, { disks });
  // Longer solvers exist, so whatever solves the puzzle is left in peace.
  if (judgement.verdict === 'solved' && first.ending === 'returned')
    return { first, moves, judgement, diagnosis: undefined };

  const failedAt = moves[(judgement.move ?? 0) - 1]?.deed.site.time;
  const found = diagnose(
    { first, moves, signature, failedAt, cutOff: new Set(history.cutOff()) },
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
  return {
    first,
    moves,
    diagnosis,
    judgement: known ? judge(moves, 3, { disks, from: source, to: target }) : judgement,
  };
}

/** A function that gives its number of moves, and shows none, is doing something else. */
function onlyCounts(history: History, { name, count }: Signature): boolean {
  const first = history.calls.find((call) => call.name === name);
  if (first?.ending !== 'returned') return false;
  return (
    first.result !== undefined ||
    new RegExp(String.raw`\b${2 ** countIn(first, count) - 1}\b`).test(history.output)
  );
}

const printsOf = ({ deeds }: History, name: string): Deed[] =>
  deeds.filter(({ kind, call, text }) => kind === 'print' && text.trim() && outermost(call, name));

/** The first thing that a solver prints without naming two of its pegs. */
function misprintIn(history: History): Deed | undefined {
  const signature = findSignature(history, {
    found: undefined,
    onLists: undefined,
    unread: undefined,
  });
  if (!signature?.shuffles && !mentionsHanoi(signature?.name ?? '')) return undefined;
  const namesPegs = ({ text }: Deed): boolean =>
    text.split(/[^\p{L}\d]+/u).filter((word) => signature?.pegs.includes(word)).length >= 2;
  return printsOf(history, signature?.name ?? '').find((deed) => !namesPegs(deed));
}

export interface Sighting {
  readonly puzzle: Puzzle | undefined;
  /** For a program that looks like a solver: what it printed that could not be read as a move. */
  readonly misprint?: Deed;
  /** A line of its output that may be a move, but cannot be read without guessing. */
  readonly unclear?: string;
}

/** `given` is the learner's own word on which parameter has which role. */
export function findPuzzle(history: History, source: string, given?: Roles): Sighting {
  // Reading a long output takes time, which other programs should not have to spend.
  if (history.output.length > QUICKLY_READ && !mentionsHanoi(source) && !passesPegs(history))
    return { puzzle: undefined };
  const findings = findMoves(history);
  const { found, onLists, unread } = findings;
  const signature = findSignature(history, findings);
  const isSolver = mentionsHanoi(source) || signature?.shuffles || solvesByItself(found);
  if (!isSolver || (found && found.pegs.length !== 3)) return { puzzle: undefined };
  if (!found) {
    if (unread?.kind === 'unclear')
      return { puzzle: undefined, misprint: misprintIn(history), unclear: unread.text };
    if (!signature || onlyCounts(history, signature)) return { puzzle: undefined };
    // One that draws its pegs, say, may be right for all that we can tell.
    const [printed] = printsOf(history, signature.name);
    if (printed)
      return { puzzle: undefined, misprint: misprintIn(history), unclear: printed.text.trim() };
  }

  for (const [call, body] of found?.bodies ?? []) call.body = body;
  const place = (peg: number): number => signature?.placeOf[peg] ?? peg;
  const runs = (found?.runs ?? []).map((moves) =>
    moves.map(({ disk, from, to, deed }) => ({ disk, from: place(from), to: place(to), deed })),
  );
  const parts = signature
    ? divide(history, runs, signature.name)
    : runs.map((moves) => [undefined, moves] as const);
  const rounds = parts
    .slice(0, MAX_ROUNDS)
    .map(([first, moves]) => roundOf(first, moves, history, source, signature, given));
  const deciding = rounds.find(({ judgement }) => judgement.verdict !== 'solved') ?? rounds.at(-1);
  if (!deciding) return { puzzle: undefined };
  // Its moves are between pegs that it does not have, so they mean nothing.
  const misprint =
    !signature && deciding.judgement.verdict !== 'solved' ? misprintIn(history) : undefined;
  if (misprint) return { puzzle: undefined, misprint };

  const { first, diagnosis, judgement } = deciding;
  const diagnosed = diagnosis && 'roles' in diagnosis ? diagnosis.roles : undefined;
  const listsSolve =
    onLists && judge(onLists.runs.flat(), 3, { disks: judgement.disks }).verdict === 'solved';
  return {
    puzzle: {
      via: found?.via,
      pegs: signature?.pegs ?? found?.pegs ?? [],
      signature,
      roles: diagnosed ?? (first && signature && likeliestRoles(first, signature, judgement)),
      rounds,
      deciding,
      onlyPrintsWrong:
        found?.via === 'printed' && judgement.verdict !== 'solved' && Boolean(listsSolve),
    },
  };
}
