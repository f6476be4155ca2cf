import { MAX_DISKS, type Tower } from '../tower';
import { RecordedCall } from '$lib/recording/recorded-call';
import type { ProgramMove } from '$lib/hanoi/programs/found-moves';
import type { Signature } from '../programs/signature';
import { group, least, max, min } from 'd3';
import { stepsOf, type CallEvidence, type TakenStep } from './steps';
import { align, planFor, type Row } from './align';
import { agreement, allRoles, towerOf, type Roles } from './roles';

// "Blame the smallest call whose effect is wrong" fails: a call that is given wrong arguments does
// what it was asked, and the harm shows on a later, innocent line. So each call's own steps are held
// against the plan instead, and only calls that were rightly made are looked into.

export interface Fault {
  /** The last three are the base case's: it goes on below one disk, does nothing at one, or stops above. */
  readonly kind:
    'wrong' | 'extra' | 'missing' | 'spare' | 'same-pegs' | 'overshoots' | 'idle' | 'stops-early';
  /** The smallest call that shows it, of those that come before the failing move if any do. */
  readonly call: RecordedCall;
  readonly tower: Tower;
  /** That call's steps, beside the plan. */
  readonly rows: readonly Row[];
  readonly row?: Row;
  /** Absent where no one line is wrong. */
  readonly line?: number;
}

export type Diagnosis =
  | { readonly kind: 'faults'; readonly roles: Roles; readonly faults: readonly Fault[] }
  | { readonly kind: 'ask'; readonly candidates: readonly Roles[] }
  | { readonly kind: 'no-plan' };

export interface FailedRun {
  readonly first: RecordedCall;
  readonly moves: readonly ProgramMove[];
  readonly signature: Signature;
  readonly cutOff: ReadonlySet<RecordedCall>;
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
const MAX_STEPS = 7;

export const isBaseCase = ({ kind }: Fault): boolean =>
  ['overshoots', 'idle', 'stops-early'].includes(kind);

const keyOf = (fault: Fault): string =>
  isBaseCase(fault) ? 'base case' : `${fault.line ?? fault.row?.planned?.part}`;

function baseCaseFault(
  n: number,
  steps: readonly TakenStep[],
  cutOff: boolean,
): Fault['kind'] | undefined {
  if (n < 1) return steps.length > 0 ? 'overshoots' : undefined;
  if (cutOff) return undefined;
  if (n === 1) return steps.length === 0 ? 'idle' : undefined;
  return steps.some(({ kind }) => kind === 'call') ? undefined : 'stops-early';
}

function compareWithPlan(
  { first, cutOff, failedAt = Infinity }: FailedRun,
  evidence: CallEvidence,
  roles: Roles,
): Comparison {
  let found: Fault[] = [];
  const sound = new Set<number>();
  const waiting = [first];
  for (
    let compared = 0, call;
    (call = waiting.pop()) && compared < MAX_CALLS_COMPARED;
    compared++
  ) {
    const tower = towerOf(call, evidence.signature, roles);
    const steps = stepsOf(call, evidence, roles).slice(0, MAX_STEPS);
    const rows = align(planFor(tower), steps, cutOff.has(call));
    const kind = baseCaseFault(tower.n, steps, cutOff.has(call));
    if (kind) found.push({ kind, call, tower, rows });
    for (const row of kind ? [] : rows) {
      if (row.fault) found.push({ kind: row.fault, call, tower, rows, row, line: row.taken?.line });
      else if (row.taken) sound.add(row.taken.line);
    }
    const rightly = rows.flatMap(({ fault, taken }) =>
      !fault && taken?.kind === 'call' && taken.origin instanceof RecordedCall
        ? [taken.origin]
        : [],
    );
    waiting.push(...rightly.reverse());
  }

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

/** After `if (n = 0)` every later line goes wrong, and none of them is to blame. */
function followsChangedCount({ row, tower }: Fault, { count }: Signature): boolean {
  const { origin } = row?.taken ?? {};
  const [call, time = 0] =
    origin instanceof RecordedCall ? [origin.caller, origin.start] : [origin?.call, origin?.time];
  const now = call?.variableAt(count, time);
  return typeof now === 'number' && now !== tower.n && now !== tower.n - 1;
}

const blameOf = ({ faults }: Comparison): string => String(faults.map(keyOf).sort());

export function diagnose(given: FailedRun, told?: Roles): Diagnosis {
  const { first, moves, signature } = given;
  const evidence = { signature, movesOf: group(moves, ({ action }) => action.call) };
  // Moves that are only shown afterwards say nothing about the calls that made them.
  const isInside = (call: RecordedCall | undefined): boolean =>
    !!call && (call === first || isInside(call.caller));
  if (moves.some(({ action }, index) => index < MAX_STEPS && !isInside(action.call)))
    return { kind: 'no-plan' };

  const all = (told ? [told] : allRoles(signature)).map((roles) =>
    compareWithPlan(given, evidence, roles),
  );
  const fewest = all.filter(
    ({ faults }) => faults.length === min(all, (other) => other.faults.length),
  );
  const best = fewest.filter(
    ({ soundLines }) => soundLines === max(fewest, (other) => other.soundLines),
  );
  const named = best.filter(
    ({ roles }) => agreement(roles) === max(best, (other) => agreement(other.roles)),
  );
  const [winner] = named;
  if (!winner) return { kind: 'no-plan' };

  const tower = towerOf(first, signature, winner.roles);
  if (new Set([tower.source, tower.spare, tower.target]).size < 3 && first.caller) {
    const fault: Fault = { kind: 'same-pegs', call: first, tower, rows: [], line: first.line };
    return { kind: 'faults', roles: winner.roles, faults: [fault] };
  }
  if (winner.faults.length > 0 && !fitsPlan(winner)) return { kind: 'no-plan' };
  if (winner.faults.some((fault) => followsChangedCount(fault, signature)))
    return { kind: 'no-plan' };
  const contradicted = agreement(winner.roles) < 0 && winner.faults.length > 0;
  if (!told && (contradicted || named.some((other) => blameOf(other) !== blameOf(winner)))) {
    return { kind: 'ask', candidates: allRoles(signature) };
  }
  return { kind: 'faults', roles: winner.roles, faults: winner.faults };
}
