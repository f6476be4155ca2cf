import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { groupInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import { bisector, group, least, max, min } from 'd3';
import type { FoundMoves, ProgramMove } from '../programs/program-move';
import { MAX_DISKS, type Peg } from '../tower';
import { blamingTheSpare } from './computed-spare';
import { faultsIn, isBaseCase, isOnlyLabel, type Fault, type RunEvidence } from './faults';
import { pegLinesOf } from './lines';
import { agreement, allRoles, towerOf, type Roles, type Solving } from './roles';
import { movingSitesOf } from './steps';

// "Blame the smallest call whose effect is wrong" fails: a call that is given wrong arguments does
// what it was asked, and the harm shows on a later, innocent line. So each call's own steps are held
// against the plan instead, and only calls that were rightly made are looked into.

export type Diagnosis =
  | { readonly kind: 'faults'; readonly roles: Roles; readonly faults: readonly Fault[] }
  | { readonly kind: 'ask'; readonly candidates: readonly Roles[] }
  | { readonly kind: 'no-plan' };

/** One outermost call, and the moves that it was seen to make. */
export interface SolverRun {
  readonly recording: Recording;
  readonly first: RecordedCall;
  readonly moves: readonly ProgramMove[];
  readonly solving: Solving;
  readonly via: FoundMoves['via'] | undefined;
  /** Where the program's own tower stood. */
  readonly start?: Peg;
  /** When the first illegal move was made. */
  readonly failedAt?: number;
}

interface Comparison {
  readonly roles: Roles;
  readonly faults: Fault[];
  readonly soundLines: number;
}

/** By then every line has had its turn many times over. */
const MAX_CALLS_COMPARED = 3000;

const keyOf = (fault: Fault): string =>
  isBaseCase(fault) ? 'base case' : `${fault.line ?? fault.row?.planned?.part}`;

const movesBefore = bisector(({ made }: ProgramMove) => made.time).left;

async function evidenceOf({
  recording,
  first,
  moves,
  solving,
  via,
  failedAt,
}: SolverRun): Promise<RunEvidence> {
  return {
    recording,
    solving,
    cutOff: new Set(recording.cutOff()),
    movesOf: await groupInSlices(moves, ({ made }) => made.call),
    failedAt,
    isOnPegs: via === 'data' || via === undefined,
    areMovesLost: via === undefined && first.ending !== 'returned',
    pegLines: pegLinesOf(first, solving.pegParameters),
    movingSites: movingSitesOf(recording, first, solving),
    hasMoves: ({ start, end }) => movesBefore(moves, start) < movesBefore(moves, end),
  };
}

async function compareWithPlan(
  { first, failedAt = Infinity }: SolverRun,
  evidence: RunEvidence,
  roles: Roles,
): Promise<Comparison> {
  let found: Fault[] = [];
  const sound = new Set<number>();
  const waiting = [first];
  for (
    let compared = 0, call;
    (call = waiting.pop()) && compared < MAX_CALLS_COMPARED;
    compared++
  ) {
    await yieldToBrowser();
    const { rows, faults } = faultsIn(call, evidence, roles);
    found.push(...faults);
    const right = rows.flatMap(({ fault, taken }) =>
      taken && (!fault || fault === 'order') ? [taken] : [],
    );
    if (!faults.some(isBaseCase)) for (const { line } of right) sound.add(line);
    const rightly = right.flatMap((step) => (step.kind === 'call' && step.call) || []);
    waiting.push(...rightly.reverse());
  }

  const certain = found.filter(({ mayFollow }) => !mayFollow);
  const earliest = least(found, ({ row, call }) => row?.taken?.time ?? call.end);
  found = certain.length > 0 || !earliest ? certain : [earliest];
  // A disk's number means little while anything else is wrong.
  if (!found.every(isOnlyLabel)) found = found.filter((fault) => !isOnlyLabel(fault));
  // A base case that does not stop also makes its one disk move twice.
  if (found.some(({ kind }) => kind === 'overshoots')) {
    found = found.filter(({ kind, tower }) => kind !== 'extra' || tower.n > 1);
  }
  const faults = [...group(found, keyOf).values()].map(
    (alike) =>
      least(alike, ({ tower, call }) => tower.n + (call.start > failedAt ? MAX_DISKS : 0)) as Fault,
  );
  return {
    roles,
    faults,
    soundLines: [...sound].filter((line) => !faults.some((fault) => fault.line === line)).length,
  };
}

/** With this much wrong, it is more likely another algorithm than a slip in this one. */
function fitsPlan({ faults, soundLines }: Comparison): boolean {
  if (faults.length === 1) return true;
  return faults.length <= 3 && soundLines > 0 && !faults.some(({ kind }) => kind === 'extra');
}

const blameOf = ({ faults }: Comparison): string => String(faults.map(keyOf).sort());

/** Whether every call that was looked at takes the plan's steps, and no others. */
export async function followsPlan(run: SolverRun, roles: Roles): Promise<boolean> {
  return (await compareWithPlan(run, await evidenceOf(run), roles)).faults.length === 0;
}

export async function diagnose(given: SolverRun, told?: Roles): Promise<Diagnosis> {
  const { first, solving, start } = given;
  const evidence = await evidenceOf(given);
  const all: Comparison[] = [];
  const possible = allRoles(solving).filter(
    ({ source }) => start === undefined || solving.pegOf(first, source) === start,
  );
  for (const roles of told ? [told] : possible) {
    all.push(await compareWithPlan(given, evidence, roles));
  }
  const fewest = all.filter(
    ({ faults }) => faults.length === min(all, (other) => other.faults.length),
  );
  const best = fewest.filter(
    ({ soundLines }) => soundLines === max(fewest, (other) => other.soundLines),
  );
  const named = best.filter(
    ({ roles }) => agreement(roles) === max(best, (other) => agreement(other.roles)),
  );
  // Nearly every tower starts on the first peg.
  const usual = named.filter(({ roles }) => solving.pegOf(first, roles.source) === 0);
  const tied = usual.length > 0 ? usual : named;
  const [winner] = tied;
  if (!winner) return { kind: 'no-plan' };

  const tower = towerOf(first, solving, winner.roles);
  if (new Set([tower.source, tower.spare, tower.target]).size < 3 && first.caller) {
    const fault: Fault = { kind: 'same-pegs', call: first, tower, rows: [], line: first.line };
    return { kind: 'faults', roles: winner.roles, faults: [fault] };
  }
  if (winner.faults.length > 0 && !fitsPlan(winner)) return { kind: 'no-plan' };
  const contradicted = agreement(winner.roles) < 0 && winner.faults.length > 0;
  if (!told && (contradicted || tied.some((other) => blameOf(other) !== blameOf(winner)))) {
    return { kind: 'ask', candidates: possible };
  }
  return {
    kind: 'faults',
    roles: winner.roles,
    faults: blamingTheSpare(winner.faults, winner.roles),
  };
}
