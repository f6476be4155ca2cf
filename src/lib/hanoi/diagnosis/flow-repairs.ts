import { range } from 'd3';
import { matches } from './align';
import { removing, replacing, type Edit, type RepairableSource } from './edits';
import type { Fault } from './faults';
import { codeOf, indentOf, renamed, wordPattern } from './lines';

// Edits for faults in when a line runs, and in what becomes of its result.

export function forBaseCase(
  { line = 0 }: Fault,
  { lines, language, count, solving }: RepairableSource,
): Edit[] {
  const { definition, step, sizes } = solving;
  const isPython = language === 'python';
  const none = sizes.one + step;
  const test = new RegExp(String.raw`${wordPattern(count).source}\s*[=!<>]=*\s*(-?[\w.]+)`);
  const text = lines[line - 1] ?? '';
  const bound = test.exec(text)?.[1];
  const conditions = isNaN(Number(bound))
    ? ['==', '!=', '>', '<=', '<', '>='].map((sign) => `${sign} ${bound}`)
    : [`== ${sizes.one}`, `== ${none}`, `${step < 0 ? '>' : '<'} ${none}`];
  const retested = conditions.map((condition) =>
    replacing(line, text.replace(test, `${count} ${condition}`)),
  );
  const returning = {
    line: line + 2,
    removed: 0,
    added: [indentOf(lines[line] ?? '') + (isPython ? 'return' : 'return;')],
  };

  const inside = range(definition.line, definition.lastLine + 1);
  const opening = isPython
    ? definition.line
    : (inside.find((at) => lines[at - 1]?.includes('{')) ?? 0);
  const indent = indentOf(lines[opening] ?? '');
  const guard = isPython
    ? [`if ${count} == ${none}:`, '    return']
    : [`if (${count} == ${none}) return;`];
  return [
    ...(bound === undefined ? [] : [...retested, returning]),
    { line: opening + 1, removed: 0, added: guard.map((part) => indent + part) },
  ];
}

/** Each step takes along the lines between it and the step before, such as its comment. */
export function forOrder({ rows }: Fault, { lines }: RepairableSource): Edit[] {
  const ends = rows.map(({ taken }) => taken?.line ?? 0);
  const [first = 0, second = 0, last = 0] = ends;
  if (!(first < second && second < last)) return [];
  const blocks = ends.map((end, index) => lines.slice(ends[index - 1] ?? first - 1, end));
  const added = rows.flatMap(
    ({ planned }) =>
      blocks[rows.findIndex(({ taken }) => planned && taken && matches(planned, taken))] ?? [],
  );
  return [{ line: first, removed: last - first + 1, added }];
}

export function forEarlyReturn({ line = 0 }: Fault, { lines, solving }: RepairableSource): Edit[] {
  const text = lines[line - 1] ?? '';
  if (text.includes(solving.definition.name))
    return [replacing(line, text.replace(/return\s*/, ''))];
  return [removing(line), replacing(line, `    ${text}`)];
}

export function forChangedCount(
  { line = 0 }: Fault,
  { lines, count, solving }: RepairableSource,
): Edit[] {
  const text = lines[line - 1] ?? '';
  const name = wordPattern(count).source;
  const change = new RegExp(
    String.raw`(--|\+\+)${name}|${name}(--|\+\+)|${name}\s*([-+]=|:?=\s*${name}\s*[-+])\s*1`,
  );
  const smaller = `${count} ${solving.step < 0 ? '-' : '+'} 1`;
  const texts = [
    text.replace(change, smaller),
    text.replace(new RegExp(String.raw`(${name}\s*)=(?!=)`), '$1=='),
  ];
  if (text.includes('(')) return texts.map((other) => replacing(line, other));
  // The call after it may have been handed the changed count.
  const next = renamed(lines[line] ?? '', [count], () => smaller);
  return [removing(line), { line, removed: 2, added: [next] }];
}

export function forDropped(
  { line = 0, call }: Fault,
  { lines, language }: RepairableSource,
): Edit[] {
  const text = lines[line - 1] ?? '';
  const [indent, made] = [indentOf(text), text.trim().replace(/;$/, '')];
  const body = lines.slice(call.definition.line, call.definition.lastLine).map(codeOf);
  const result = body.map((other) => /\breturn (\w+)\s*;?\s*$/.exec(other)?.[1]).findLast(Boolean);
  const uses = {
    python: result ? [`${result} += ${made}`] : [`yield from ${made}`],
    javascript: result
      ? [`${result}.push(...${made});`, `${result} += ${made};`]
      : [`yield* ${made};`],
    java: [`${result}.addAll(${made});`, `${result} += ${made};`],
    cpp: [`for (auto step : ${made}) ${result}.push_back(step);`, `${result} += ${made};`],
    c: [],
  }[language];
  return uses.map((use) => replacing(line, indent + use));
}
