import type { RecordedCall } from '../recorded-call';
import { changesBetween } from './changes';
import { Snapshot } from '../snapshot';
import { containerName, storeIn, type Code } from './code';
import { datumText, isHeld } from './data';
import { Evaluation } from './evaluation';
import type { Statement } from './statements';
import { childrenOf, isAnd, isOr, lookupIn, nodesIn, ungrouped, type Syntax } from './syntax';
import { visitsBefore, wholeVisit, type Visit } from './visits';
import { isSkipped, workOf } from './work';

/** Some code and its value, such as `n` and `0`. */
export type Fact = readonly [code: string, value: string];

/** Why a recursive call made no other. */
export type Leaf =
  | { readonly kind: 'base'; readonly facts: readonly Fact[] }
  /** `table` is empty for a decorator's memo. */
  | { readonly kind: 'memo'; readonly table: string };

const MAX_VISITS = 200;
const MAX_VALUE = 20;
const MAX_CODE = 24;

interface Ran {
  readonly statement: Statement;
  readonly evaluation: Evaluation;
  /** The line after it, if the call had one. */
  readonly next: number | undefined;
}

/** The statements that a call ran, in order, as far as its lines and its tests show. */
function statementsRun(code: Code, call: RecordedCall, visits: readonly Visit[]): Ran[] {
  const ran: Ran[] = [];
  for (const [index, { line }] of [...visits.entries()].reverse()) {
    for (const statement of code.statementsAt(line)) {
      const evaluation = new Evaluation(code, call, wholeVisit(visits, index, statement));
      if (isSkipped(code, statement, evaluation)) continue;
      ran.push({ statement, evaluation, next: visits[index - 1]?.line });
      if (statement.kind === 'return' && index === 0) break;
    }
  }
  return ran;
}

const isComparison = (node: Syntax): boolean =>
  node.kind === 'binary' && /^([<>]=?|[=!]==?)$/.test(node.operator);

/** The values that settled a test. Of `a or b`, that is the side that held. */
function factsIn(node: Syntax, evaluation: Evaluation, code: Code, snapshot: Snapshot): Fact[] {
  const within = (nodes: readonly Syntax[]): Fact[] =>
    nodes.flatMap((inner) => factsIn(inner, evaluation, code, snapshot));
  if (node.kind === 'binary' && (isOr(node.operator) || isAnd(node.operator))) {
    const decisive = [node.left, node.right].find(
      (side) => evaluation.isTrue(side) === isOr(node.operator),
    );
    return within(decisive ? [decisive] : [node.left, node.right]);
  }
  if (node.kind === 'binary' && isComparison(node)) {
    const sides = [node.left, node.right].map((side) => evaluation.valueOf(side));
    // Half of a comparison explains nothing, and nor does the text that two pointers lead to.
    const arePointers =
      code.language === 'c' && sides.every((side) => typeof side === 'string' || isHeld(side));
    if (arePointers || sides.includes(undefined)) return [];
  }
  const isPlace =
    /^(name|member|index|call)$/.test(node.kind) ||
    (node.kind === 'unary' && node.operator === '*');
  if (!isPlace) return within(childrenOf(node));
  // "a is [5]" says more than "len(a) is 1".
  const isMeasure = 'name' in node && /^(len|length|size|strlen|empty|isEmpty)$/.test(node.name);
  const measured = isMeasure ? within(childrenOf(node)) : [];
  if (measured.length > 0) return measured;
  const [text, value] = [code.textOf(node), evaluation.valueOf(node)];
  const shown = value === undefined ? '' : datumText(value, snapshot);
  const isConstant = /^(true|false|none|null|nullptr)$/i.test(text);
  return shown && !isConstant && shown.length <= MAX_VALUE && text.length <= MAX_CODE
    ? [[text, shown]]
    : [];
}

/** The test that kept a call from recursing. There is none if it went through a loop of choices. */
function decidingTest(
  code: Code,
  ran: readonly Ran[],
): readonly [Syntax | undefined, Evaluation] | undefined {
  let last: readonly [Syntax | undefined, Evaluation] | undefined;
  for (const { statement, evaluation, next } of ran) {
    const { kind, body, expression } = statement;
    if (kind === 'loop' && body && code.mentionsRecursion(body)) return undefined;
    if (kind === 'test' && body) {
      last = [expression, evaluation];
      const inside = code.statements.filter(({ from }) => body.from <= from && from < body.to);
      const isEntered =
        (expression && evaluation.isTrue(expression)) ?? inside.some(({ line }) => line === next);
      const leaves = body.hasElse || inside.some((inner) => inner.kind === 'return');
      if (isEntered && leaves && !code.mentionsRecursion(body)) return last;
    } else if (code.mentionsRecursion(statement)) {
      let node = expression && ungrouped(storeIn(expression)?.value ?? expression);
      // A recursive call that was reached, and made nothing, is in a loop that is not seen here.
      if (node?.kind !== 'ternary')
        return node?.kind === 'binary' && (isOr(node.operator) || isAnd(node.operator))
          ? [node, evaluation]
          : undefined;
      while (node?.kind === 'ternary' && code.mentionsRecursion(node)) {
        last = [node.test, evaluation];
        const branch: Syntax | undefined = evaluation.branchOf(node);
        node = branch && ungrouped(branch);
      }
    }
  }
  return last;
}

/** The table that a call took its answer from, where an earlier call or the program had put it. */
function memoOf(code: Code, call: RecordedCall, ran: readonly Ran[]): string | undefined {
  const stores = ran.flatMap(({ statement }) => storeIn(statement.expression) ?? []);
  const last = ran.at(-1);
  let node = last?.statement.kind === 'return' ? last.statement.expression : undefined;
  if (node?.kind === 'ternary') node = last?.evaluation.branchOf(node);
  const name = node && containerName(node);
  const source = stores.find(
    ({ place }) => place.length === 1 && containerName(place[0]) === name,
  )?.value;
  const tables = code.tablesOf(call.definition);
  const table = [node, source]
    .flatMap((one) => (one && (lookupIn(one) || one.kind === 'call') ? nodesIn(one) : []))
    .map(containerName)
    .find((one) => tables.has(one));
  if (
    !table ||
    (stores.some(({ place }) => place.length > 1 && containerName(place[0]) === table) &&
      hasChanges(code, call))
  )
    return undefined;
  const first = code.firstCall(code.callText(call), call.start);
  if (first && (first.inside > 0 || hasChanges(code, first))) return table;
  const asks = ({ statement }: Ran): boolean =>
    statement.kind === 'test' &&
    /\b(in|has|containsKey|contains|count|find)\b/.test(code.textOf(statement)) &&
    code.textOf(statement).includes(table);
  return ran.some(asks) ? table : undefined;
}

const hasChanges = ({ recording }: Code, { start, end }: RecordedCall): boolean =>
  changesBetween(recording, start, end, 1).length > 0;

/** Undefined for a call that recursed, and for one whose reason the recording does not show. */
export function leafOf(code: Code, call: RecordedCall): Leaf | undefined {
  const isKnown = call.ending === 'returned' && code.isRecursive(call);
  if (!isKnown || code.childrenOf(call).length > 0) return undefined;
  if (code.isWrapper(call))
    return code.firstCall(code.callText(call), call.start) && { kind: 'memo', table: '' };
  const visits = visitsBefore(code.recording, call, call.end, MAX_VISITS);
  if (visits.length === MAX_VISITS || call.end > code.recording.cuts.calls) return undefined;
  if (code.hasHiddenCache && workOf(code, call)?.term.inner.length) return undefined;
  const ran = statementsRun(code, call, visits);
  const table = memoOf(code, call, ran);
  if (table) return { kind: 'memo', table };
  const [test, evaluation] = decidingTest(code, ran) ?? [];
  if (!evaluation) return undefined;
  // Where the same problem took work before, and has the same answer, that answer was kept.
  const first = typeof call.result === 'number' && code.firstCall(code.callText(call), call.start);
  if (first && first.result && first.result === call.result && code.childrenOf(first).length > 0)
    return { kind: 'memo', table: '' };
  const snapshot = Snapshot.atStartOf(call);
  const facts = test ? factsIn(test, evaluation, code, snapshot) : [];
  // In `return target == 0`, the answer has a reason of its own.
  const last = ran.at(-1);
  const answer = last?.statement.kind === 'return' ? last.statement.expression : undefined;
  if (last && answer && facts.length > 0 && isComparison(answer))
    facts.splice(1, 0, ...factsIn(answer, last.evaluation, code, snapshot));
  return { kind: 'base', facts: [...new Map(facts)] };
}
