import type { BoardChoice } from '$lib/player/board/data-board';
import type { Recursion } from '$lib/recording/recursion';
import { subscriptsOf } from '../subscripts';
import { textsOf } from '../variables';
import { isFiller } from './items';
import { argumentOf, isPadding, rowsOf, type Row } from './rows';

/** A row that a call has a part of comes before the unfolding board, and any other after it. */
const RULES = {
  indexed: 4,
  sliced: 5,
  indexedOuter: 5.5,
  filledIn: 5.7,
  whole: 6.5,
  replaced: 7,
  built: 7.2,
  memo: 7.5,
};

/** The parameters that change, and that stay small enough to be places in a row of this length. */
function indexesIn({ definition, descents }: Recursion, length: number): string[] {
  const fits = (value: unknown): boolean =>
    Number.isInteger(value) && Math.abs(Number(value)) <= length + 1;
  return definition.parameters
    .map(({ name }) => name)
    .filter(
      (name) =>
        descents.every(([, parent]) => fits(argumentOf(parent, name))) &&
        descents.some(([child, parent]) => argumentOf(child, name) !== argumentOf(parent, name)),
    );
}

function ruleOf(row: Row, recursion: Recursion, code: string): number | undefined {
  const { variable, passing, first, samples } = row;
  const longest = Math.max(...samples.map(({ length }) => length));
  if (longest < 2 || row.isNested || isPadding(row)) return undefined;
  const isParameter = variable.kind === 'parameter';
  // The `rest` of `([first, ...rest])` is not the list that was passed.
  const { definition, recording } = recursion;
  if (isParameter && definition.byName && recording.program.language === 'javascript')
    return undefined;
  const name = variable.name.replace(/.*[.:]/, '');
  const word = `(?<![\\w$])${name.replace(/\W/g, '\\$&')}`;
  const has = (pattern: string): boolean => new RegExp(pattern).test(code);
  const subscripts = subscriptsOf(code, name).map(([subscript = '']) => subscript);
  const indexes = indexesIn(recursion, longest);
  const isResized = samples.some(({ length }) => length !== first.length);

  if (passing === 'slices' || (passing === 'pointer' && !row.isBlank)) return RULES.sliced;
  const isLookedUp = has(
    `return\\s+(\\w+\\.)?${word}(\\[[^\\]]*\\]|\\.get\\(\\w+\\))\\s*([;=\\n]|$)`,
  );
  if (isLookedUp && isFiller(first.at(-1)) && indexes.length < 2) return RULES.memo;
  if (row.isBlank && indexes.some((index) => subscripts.includes(index))) return RULES.filledIn;
  if (row.isBlank || (passing === 'same' && isResized)) {
    const isUndone = isResized && samples.at(-1)?.length === first.length;
    return isParameter || isUndone ? RULES.built : undefined;
  }
  // A text that is never taken apart is a name or a message.
  const isTakenApart =
    subscripts.length > 0 || has(`${word}\\.(sub|slice|starts|toChar|replace)|\\bin ${word}\\b`);
  if (typeof first === 'string' && !isTakenApart) return undefined;
  if (passing === 'other') return RULES.replaced;
  if (indexes.length > 0 && isParameter) return RULES.indexed;
  if (indexes.length > 0 && subscripts.length > 0) return RULES.indexedOuter;
  return isParameter || subscripts.some((text) => /^\D/.test(text)) ? RULES.whole : undefined;
}

export function rowChoices(recursion: Recursion): BoardChoice[] {
  const rows = rowsOf(recursion);
  const code = rows.length > 0 ? textsOf(recursion).join('\n') : '';
  return rows.map((row) => ({
    kind: 'row',
    name: row.variable.name,
    rule: ruleOf(row, recursion, code),
    load: async () => (await import('./board')).rowBoard(recursion, row, rows),
  }));
}
