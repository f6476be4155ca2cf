import type { RecordedCall } from '../recorded-call';
import { Snapshot } from '../snapshot';
import type { Code } from './code';
import { areEqual, datumText, isHeld } from './data';
import { Evaluation } from './evaluation';
import type { Range } from './lexemes';
import { childrenOf, nodesIn, type Syntax } from './syntax';
import { signed } from './terms';
import { visitsBefore, wholeVisit } from './visits';

const HOLE = '□';
const MAX_VALUE = 16;
const MAX_LINES = 12;

type Edit = Range & { readonly text: string };

/** The physical line round a call, for a statement that could not be read. */
function lineAround({ from, to }: Range, source: string): Range {
  const end = source.indexOf('\n', to);
  return { from: source.lastIndexOf('\n', from) + 1, to: end < 0 ? source.length : end };
}

/** The values that are certain in a statement while one of its calls runs. */
function editsIn(
  root: Syntax,
  code: Code,
  site: RecordedCall & Range,
  before: Evaluation,
  after: Evaluation,
): Edit[] {
  const snapshot = Snapshot.atStartOf(site);
  const holds = ({ from, to }: Range): boolean => from < site.to && site.to <= to;
  const isUnsteady = (node: Syntax): boolean =>
    (node.kind === 'unary' && /\+\+|--/.test(node.operator)) ||
    (node.kind === 'assignment' && node !== root && !holds(node));
  // What is read before `i++` differs from what is read after it.
  const moved = new Set(
    nodesIn(root)
      .filter(isUnsteady)
      .map((node) => code.textOf(childrenOf(node)[0] ?? node)),
  );

  function valueText(node: Syntax): string | undefined {
    const inner = nodesIn(node);
    if (inner.some((one) => moved.has(code.textOf(one)))) return undefined;
    const isRunning = (one: Syntax): boolean =>
      one.kind === 'call' &&
      code.recurses(one.name) &&
      !(before.callAt(one)?.ending === 'returned');
    const value = inner.some(isRunning) ? undefined : before.valueOf(node);
    const isMade = node.kind === 'call' && !!before.callAt(node);
    if (value === undefined || !(isMade || areEqual(value, after.valueOf(node)))) return undefined;
    const text = datumText(value, snapshot);
    const isObject = isHeld(value) && (!text.startsWith('[') || node.from > site.from);
    return text.length > MAX_VALUE || isObject ? undefined : text;
  }

  const subscripts = (node: Syntax): Edit[] =>
    node.kind === 'index' ? [...subscripts(node.object), ...edits(node.index)] : [];

  function edits(node: Syntax, isArgument = false): Edit[] {
    const { from, to } = node;
    if (node.kind === 'call' && to === site.to) return [{ from, to, text: HOLE }];
    const branch = node.kind === 'ternary' ? [node.yes, node.no].find(holds) : undefined;
    const kept = branch ?? (node === root && node.kind === 'group' ? node.inner : undefined);
    if (kept)
      return [{ from, to: kept.from, text: '' }, ...edits(kept), { from: kept.to, to, text: '' }];
    if (node.kind === 'assignment') return [...subscripts(node.left), ...edits(node.right)];
    if (/^(number|string)$/.test(node.kind) || (node.kind === 'unary' && node.operator === '&'))
      return [];
    const isPlace = isArgument || /^(name|member|index|slice|call)$/.test(node.kind);
    const text = isPlace && !holds(node) ? valueText(node) : undefined;
    if (text) return [{ from, to, text: signed(text, !isArgument) }];
    const isCall = node.kind === 'call' && code.recurses(node.name);
    return childrenOf(node).flatMap((inner) =>
      'object' in node && inner === node.object && !holds(inner)
        ? subscripts(inner)
        : edits(inner, isCall),
    );
  }
  return edits(root);
}

/** The line that waits for a call, as in `return 4 * □`. There is none if the call is all of it. */
export function holeFor(code: Code, site: RecordedCall): string | undefined {
  const { caller, from, to, start } = site;
  if (!caller || from === undefined || to === undefined) return undefined;
  const { source } = code.recording.program;
  const statement = code.statementsAt(site.line).find((one) => one.from <= from && to <= one.to);
  const visits =
    start < code.recording.cuts.calls ? visitsBefore(code.recording, caller, start, MAX_LINES) : [];
  let edits: Edit[] = [];
  if (statement?.expression && visits.length > 0) {
    const visit = wholeVisit(visits, 0, statement);
    const end = Math.min(site.end, code.recording.time, code.recording.cuts.calls);
    const later = new Evaluation(code, caller, { ...visit, start: end, end });
    edits = editsIn(
      statement.expression,
      code,
      site as RecordedCall & Range,
      new Evaluation(code, caller, visit),
      later,
    );
  }
  if (!edits.some(({ text }) => text === HOLE)) {
    // Only a call that is written out has a place to leave empty.
    if (!source.slice(from, to).includes(code.roles.definitionOf(site).name || '('))
      return undefined;
    edits = [{ from, to, text: HOLE }];
  }
  const whole = statement ?? lineAround({ from, to }, source);
  let [text, at] = ['', whole.from];
  for (const edit of edits.toSorted((a, b) => a.from - b.from)) {
    if (edit.from < at) continue;
    text += code.textOf({ from: at, to: edit.from }) + edit.text;
    at = edit.to;
  }
  text = (text + code.textOf({ from: at, to: whole.to })).trim().replace(/[;:]$/, '');
  return text === HOLE || text === `(${HOLE})` ? undefined : text;
}
