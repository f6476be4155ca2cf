import type { TreeLayout } from '$lib/player/layout/tree';
import { CALL_RESULTS } from '$lib/recording/call-results';
import { captionOf } from '$lib/recording/captions';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { stopsFrom } from '$lib/trace/cursor';
import { momentAt } from '$lib/trace/moment';
import type { Call } from '$lib/trace/run';
import { isTrusted, trustBelow, type Trust } from '$lib/trace/trust';
import { sheetTree, type SheetTree } from './worksheet';

/** What one page holds. */
const MAX_ROWS = 24;
const MAX_CALL = 26;

export interface CallRow {
  readonly step: Call;
  readonly call: string;
  readonly isTrusted: boolean;
  /** Undefined where it does nothing of the kind. */
  readonly outcome: string | undefined;
}

export interface ProgramSheet {
  readonly tree: SheetTree | undefined;
  /** In the order in which they begin. */
  readonly rows: readonly CallRow[];
  /** What the last column asks for, if the calls do any of these. */
  readonly asks: keyof typeof CALL_RESULTS | undefined;
}

const callsIn = ({ nodes }: TreeLayout): Call[] =>
  nodes.flatMap(({ step }) => (step.kind === 'call' ? step : []));

function firstCalls(run: RecordedRun, trust: Trust): Call[] {
  const calls: Call[] = [];
  let steps = 0;
  for (const cursor of stopsFrom(run, { position: run.opening, trust }, 'all')) {
    const { arrival } = momentAt(run, cursor);
    if (arrival?.kind === 'enter' || arrival?.kind === 'trusted') calls.push(arrival.step);
    if (calls.length === MAX_ROWS || ++steps > 100 * MAX_ROWS) break;
  }
  return calls;
}

/** A run's calls, to be traced by hand. Where no tree of them fits, it is only the first ones. */
export function programSheet(run: RecordedRun, given: Trust): ProgramSheet {
  const { recording, roles } = run;
  const { first } = roles;
  const isOnlyRoot =
    first &&
    !recording.calls.some(
      ({ start, definition }) => start > first.end && roles.recursive.includes(definition),
    );
  const tree = sheetTree(
    isOnlyRoot ? run.stepOf(first) : run.first,
    given,
    (layout) => callsIn(layout).length <= MAX_ROWS,
  );
  const trust = tree?.cutTo ? trustBelow(tree.cutTo) : given;
  const steps = (tree ? callsIn(tree.layout) : firstCalls(run, trust)).filter(
    ({ level }) => level > 1,
  );
  const calls = steps.map((step) => run.callOf(step));
  const isKnown = (call: RecordedCall): boolean =>
    call.ending === 'returned' && call.end < recording.cuts.calls;
  const returnsNothing = calls.every(({ result }) => result === undefined || result === null);
  const asks = (['returns', 'leaves', 'prints'] as const).find(
    (kind) =>
      !(kind === 'returns' && returnsNothing) &&
      calls.some((call) => isKnown(call) && CALL_RESULTS[kind](call, run) !== undefined),
  );
  // Where arguments are too long to write by hand, the calls are written as the tree has them.
  const isBrief = calls.some(
    (call) => run.roles.recursive.includes(call.definition) && captionOf(call).length > MAX_CALL,
  );
  const rows = steps.map((step) => {
    const call = run.callOf(step);
    const outcome = !isKnown(call) ? '?' : asks && CALL_RESULTS[asks](call, run);
    return {
      step,
      call: isBrief ? (run.labelsOf(call)[0] ?? '') : captionOf(call),
      isTrusted: !step.role && isTrusted(trust, step),
      outcome,
    };
  });
  return { tree, rows, asks };
}
