import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { sum } from 'd3';
import { linesRunBy } from '$lib/recording/calls';
import { returnedBy } from '../programs/text/returned';
import type { Tower } from '../tower';
import { align, planFor, reordered, type Planned, type Row } from './align';
import { argumentsIn, bodyLines, codeOf, indentOf, isTest, wordPattern } from './lines';
import { towerOf, type Roles } from './roles';
import { stepsOf, type CallEvidence, type TakenStep } from './steps';

/** The base case goes on below one disk, does nothing at one, or stops above. */
const BASE_CASE_KINDS = ['overshoots', 'idle', 'stops-early'] as const;

export interface Fault {
  readonly kind:
    | NonNullable<Row['fault']>
    | (typeof BASE_CASE_KINDS)[number]
    | 'spare'
    | 'same-pegs'
    | 'changed-count'
    | 'returns-early';
  /** The smallest call that shows it, of those that come before the failing move if any do. */
  readonly call: RecordedCall;
  readonly tower: Tower;
  /** That call's steps, beside the plan. */
  readonly rows: readonly Row[];
  readonly row?: Row;
  /** Another fault may explain it, by leaving the disks where this line does not expect them. */
  readonly mayFollow?: boolean;
  /** Absent where a step is missing. */
  readonly line?: number;
}

export interface RunEvidence extends CallEvidence {
  readonly recording: Recording;
  readonly cutOff: ReadonlySet<RecordedCall>;
  /** The moves are those on the program's own pegs, where one that changes nothing is not seen. */
  readonly isOnPegs: boolean;
  /** The run ended before it showed any move. */
  readonly areMovesLost: boolean;
  readonly pegLines: readonly number[];
  /** Whether a call's moves are among those that are judged. */
  hasMoves(call: RecordedCall): boolean;
}

const MAX_STEPS = 7;

export const isBaseCase = ({ kind }: Fault): boolean => BASE_CASE_KINDS.some((own) => own === kind);

function baseCaseFault(
  n: number,
  steps: readonly TakenStep[],
  cutOff: boolean,
): Fault['kind'] | undefined {
  if (n < 1) return steps.length > 0 ? 'overshoots' : undefined;
  if (cutOff) return undefined;
  if (n === 1) return steps.length === 0 ? 'idle' : undefined;
  return steps.some(({ call }) => call) ? undefined : 'stops-early';
}

/** The line that tests the count. Where none does, one belongs at the top of the function. */
export function testLine(call: RecordedCall, count: string): number {
  const tests = (text: string): boolean => isTest(text) && wordPattern(count).test(codeOf(text));
  return call.definition.line + Math.max(bodyLines(call).findIndex(tests), 0);
}

/** Whether a call ended at a `return` that no test guards, and that keeps it from a later call. */
function returnsEarly(call: RecordedCall): boolean {
  const lines = bodyLines(call).map(codeOf);
  const at = call.lastLine - call.definition.line;
  const text = lines[at] ?? '';
  const later = lines.findIndex(
    (other, index) => index > at && argumentsIn(other, call.name).length > 0,
  );
  if (call.ending !== 'returned' || later < 0 || !/^\s*return\b/.test(text)) return false;
  if (call.recording.program.language === 'python')
    return lines
      .slice(at, later + 1)
      .every((other) => !other.trim() || indentOf(other) >= indentOf(text));
  const before = lines.slice(0, at).findLast((other) => other.trim()) ?? '';
  const closed = sum(
    lines.slice(at, later),
    (other) => other.split('}').length - other.split('{').length,
  );
  return (
    /[;{}]\s*$|^(?!.*\b(if|else)\b)/.test(before) &&
    closed <= 0 &&
    !lines.slice(at, later).some((other) => /\belse\b/.test(other))
  );
}

/** The line that made a generator and never ran it, as a call with no `yield from` does. */
function unusedGenerator(call: RecordedCall, recording: Recording): number | undefined {
  const lines = bodyLines(call);
  if (!lines.some((text) => /\byield\b/.test(codeOf(text)))) return undefined;
  return linesRunBy(recording, call, call.start, call.end).find((line) => {
    const text = lines[line - call.definition.line] ?? '';
    const isUsed = call.calls.some((inner) => inner.line === line) || /\b(yield|for)\b/.test(text);
    return argumentsIn(text, call.name).length > 0 && !isUsed;
  });
}

/** Of a move that is told in pieces, the first piece that is wrong. */
function lineOf({ planned, taken }: Row): number | undefined {
  if (planned?.kind !== 'move' || taken?.kind !== 'move') return taken?.line;
  const wrong = (['from', 'to', 'disk'] as const).findIndex(
    (part) => planned.move[part] !== taken.move[part],
  );
  return taken.lines?.[wrong] ?? taken.line;
}

/** How far a step's size or disk is from the plan's, if nothing else is wrong with it. */
function sizeError({ planned, taken }: Row): number | undefined {
  if (planned?.kind === 'move' && taken?.kind === 'move') {
    const [wanted, { disk, from, to }] = [planned.move, taken.move];
    return from === wanted.from && to === wanted.to
      ? Number(disk) - Number(wanted.disk)
      : undefined;
  }
  if (planned?.kind !== 'call' || taken?.kind !== 'call') return undefined;
  const isAlike =
    planned.tower.source === taken.tower.source && planned.tower.target === taken.tower.target;
  return isAlike || planned.tower.n < 1 ? taken.tower.n - planned.tower.n : undefined;
}

export const isOnlyLabel = ({ kind, row }: Fault): boolean =>
  kind === 'wrong' && row?.taken?.kind === 'move' && !!sizeError(row);

/** After `--n` or `if (n = 0)` the later lines go wrong, and none of them is to blame. */
function blamingTheChange(
  fault: Fault,
  { recording, solving: { count = '', sizes } }: RunEvidence,
): Fault {
  const { call, tower, row } = fault;
  const changed = call
    .assignmentsTo(count)
    .findLast((time) => time < (row?.taken?.time ?? Infinity));
  const now = changed === undefined ? undefined : call.variableAt(count, changed);
  if (changed === undefined || typeof now !== 'number') return fault;
  const change = sizes.of(now) - tower.n;
  const follows = row
    ? Math.abs(sizeError(row) ?? 0) === Math.abs(change)
    : fault.kind === 'stops-early';
  return follows && change !== 0
    ? { ...fault, kind: 'changed-count', line: recording.occurrenceAt(changed).line }
    : fault;
}

/** One call's own steps beside the plan, and what is wrong with them. */
export function faultsIn(
  call: RecordedCall,
  evidence: RunEvidence,
  roles: Roles,
): { rows: readonly Row[]; faults: Fault[] } {
  const { recording, solving, cutOff, hasMoves } = evidence;
  const tower = towerOf(call, solving, roles);
  const steps = stepsOf(call, evidence, roles).slice(0, MAX_STEPS);
  const isShown = ({ kind }: Planned): boolean =>
    kind === 'call' || !evidence.areMovesLost || evidence.movingSites.length > 0;
  const plan = planFor(tower).filter(isShown);
  const swapped = reordered(plan, steps);
  // With one disk, the order of a move and two calls for nothing does not matter.
  if (swapped && tower.n === 1)
    return { rows: swapped.map((row) => ({ ...row, fault: undefined })), faults: [] };

  const isDropped = ({ fault, taken }: Row): boolean =>
    !fault &&
    !!taken?.call &&
    !!returnedBy(taken.call)?.length &&
    !hasMoves(taken.call) &&
    !cutOff.has(call);
  const rows = (swapped ?? align(plan, steps, cutOff.has(call))).map((row): Row =>
    isDropped(row) ? { ...row, fault: 'dropped' } : row,
  );
  const one = (
    kind: Fault['kind'],
    line: number | undefined,
  ): { rows: Row[]; faults: Fault[] } => ({
    rows,
    faults: [blamingTheChange({ kind, call, tower, rows, line }, evidence)],
  });

  const misplaced = rows.filter(({ fault }) => fault === 'order').map(({ taken }) => taken);
  if (misplaced.length > 0)
    return one('order', (misplaced.find((step) => step?.kind === 'move') ?? misplaced[0])?.line);
  if (rows.at(-1)?.fault === 'missing' && returnsEarly(call))
    return one('returns-early', call.lastLine);
  const unused = rows.some(({ fault }) => fault === 'missing') && unusedGenerator(call, recording);
  if (unused) return one('dropped', unused);
  const unmade = rows.find(({ fault, planned }) => fault === 'missing' && planned?.kind === 'move');
  const tried =
    unmade &&
    evidence.isOnPegs &&
    linesRunBy(recording, call, call.start, call.end).findLast(
      (line) =>
        evidence.pegLines.includes(line) &&
        (tower.n === 1 || line !== testLine(call, solving.count ?? '')),
    );
  const isUnknown = tried || (evidence.areMovesLost && tower.n === 1);
  const base = !isUnknown && baseCaseFault(tower.n, steps, cutOff.has(call));
  if (base) return one(base, testLine(call, solving.count ?? ''));
  const unseen: Fault[] =
    tried && !evidence.areMovesLost
      ? [{ kind: 'wrong', call, tower, rows, row: unmade, line: tried, mayFollow: true }]
      : [];
  const faults = rows.flatMap((row) =>
    row.fault && !(tried && row === unmade)
      ? [
          blamingTheChange(
            {
              kind: row.fault,
              call,
              tower,
              rows,
              row,
              line: lineOf(row),
              mayFollow: row.taken?.findsDisk,
            },
            evidence,
          ),
        ]
      : [],
  );
  return { rows, faults: [...faults, ...unseen] };
}
