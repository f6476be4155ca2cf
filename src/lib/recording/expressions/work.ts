import type { RecordedCall } from '../recorded-call';
import { agreement } from './arithmetic';
import { storeIn, type Code, type Store } from './code';
import type { Datum } from './data';
import { Evaluation } from './evaluation';
import type { Statement } from './statements';
import { lookupIn, type Syntax } from './syntax';
import { callsIn, type Term } from './terms';
import { visitsBefore, wholeVisit, type Visit } from './visits';

/** How a call's result comes from those of its own recursive calls. */
export interface Work {
  readonly term: Term;
  /** The calls in the term, which are all that it made, in the order of time. */
  readonly children: readonly RecordedCall[];
  /** The result was too large for its type. */
  readonly overflows: boolean;
}

/** A call that does more than this has no expression that anyone could read. */
const MAX_VISITS = 100;
const MAX_CHILDREN = 32;
const MAX_ATTEMPTS = 200;

/** Whether a statement follows, on its own line, an `if` that failed. */
export function isSkipped(code: Code, statement: Statement, evaluation: Evaluation): boolean {
  return code.statementsAt(statement.line).some(({ kind, body, expression }) => {
    const governs =
      kind === 'test' && body && body.from <= statement.from && statement.to <= body.to;
    return governs && expression && evaluation.isTrue(expression) === false;
  });
}

/** Follows a call's `return` back through its variables, to the recursive calls that it made. */
class Follower {
  private readonly origins = new Map<string, Term | undefined>();
  private attempts = 0;

  constructor(
    private readonly code: Code,
    private readonly call: RecordedCall,
    private readonly visits: readonly Visit[],
  ) {}

  /** For each `return` on the last line that may have been the one. */
  returned(): Term[] {
    return this.code.statementsAt(this.visits[0]?.line ?? 0).flatMap((statement) => {
      const { kind, expression } = statement;
      const term = kind === 'return' && expression && this.evaluate(statement, 0)?.term(expression);
      return term || [];
    });
  }

  private evaluate(statement: Statement, index: number): Evaluation | undefined {
    const { code, call } = this;
    const visit = wholeVisit(this.visits, index, statement);
    if (
      ++this.attempts > MAX_ATTEMPTS ||
      isSkipped(code, statement, new Evaluation(code, call, visit))
    )
      return undefined;
    return new Evaluation(code, call, visit, (place, value) =>
      this.originOf(place, value, visit.start),
    );
  }

  private nameOf(place: readonly Syntax[]): string {
    const nameOf = (node: Syntax): string => {
      const lookup = lookupIn(node);
      return lookup ? this.nameOf(lookup) : this.code.textOf(node).replaceAll(' ', '');
    };
    return place.map(nameOf).join(' ');
  }

  /** The last statement that stored what a place now holds. */
  private originOf(
    place: readonly Syntax[],
    value: Datum | undefined,
    time: number,
  ): Term | undefined {
    const name = this.nameOf(place);
    const key = `${time} ${name}`;
    if (this.origins.has(key)) return this.origins.get(key);
    for (const [index, { line, start }] of this.visits.entries()) {
      for (const statement of start < time ? this.code.statementsAt(line).toReversed() : []) {
        const store = storeIn(statement.expression);
        if (!store || this.nameOf(store.place) !== name) continue;
        const term = this.stored(statement, store, index);
        const agrees = value === undefined || agreement(term?.value, value, this.code.language);
        if (!term || !agrees || term.inner.length > 2 * MAX_CHILDREN) continue;
        this.origins.set(key, callsIn(term).length > 0 ? { ...term, isGrouped: false } : undefined);
        return this.origins.get(key);
      }
    }
    this.origins.set(key, undefined);
    return undefined;
  }

  private stored(
    statement: Statement,
    { operator, value }: Store,
    index: number,
  ): Term | undefined {
    return this.evaluate(statement, index)?.term(
      operator ? (statement.expression ?? value) : value,
    );
  }
}

/**
 * Undefined unless the expression holds every recursive call that was made, and gives the recorded
 * result. A call that never returned has no result to check, so it has to be waiting at its `return`.
 */
export function workOf(code: Code, call: RecordedCall): Work | undefined {
  if (call.calls.length > 4 * MAX_CHILDREN || code.isWrapper(call)) return undefined;
  const children = code.childrenOf(call);
  if (children.length > MAX_CHILDREN) return undefined;
  const visits = visitsBefore(code.recording, call, call.end, MAX_VISITS);
  for (const term of new Follower(code, call, visits).returned()) {
    const made = new Set(callsIn(term).flatMap(({ answer }) => answer?.call ?? []));
    if (made.size !== children.length || !children.every((child) => made.has(child))) continue;
    const last = children.at(-1);
    const isWaiting = call.ending !== 'returned' && last && last.ending !== 'returned';
    const agrees = agreement(term.value, code.resultOf(call), code.language);
    if (agrees || isWaiting) return { term, children, overflows: agrees === 'overflow' };
  }
  return undefined;
}
