import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { sameValue } from '$lib/recording/values';
import { subscriptsOf } from '../subscripts';
import type { Variable } from '../variables';
import { spread } from './grid';
import type { Use } from './place';

const SAMPLE = 12;

/** Some of a recursion's calls, and the helpers that they call. */
export function someCalls({ descents, definition }: Recursion): RecordedCall[] {
  const helpersOf = ({ calls }: RecordedCall): RecordedCall[] =>
    spread(calls, SAMPLE).filter((inner) => inner.definition !== definition);
  const own = [...new Set(spread(descents, SAMPLE).flat())];
  const helpers = own.flatMap(helpersOf);
  return [...own, ...helpers, ...spread(helpers, SAMPLE).flatMap(helpersOf)];
}

/**
 * Where a variable has two subscripts, under its own name or a helper's name for it. A fixed
 * subscript, as in `items[i][0]`, picks a field of a pair and not a column.
 */
export function usesOf(recursion: Recursion, variable: Variable, texts: readonly string[]): Use[] {
  const names = new Set([variable.name]);
  for (const call of someCalls(recursion)) {
    const owner = recursion.ownerOf(call);
    const held = owner && owner !== call ? variable.valueIn(owner, call.start) : undefined;
    for (const [name, value] of call.arguments) if (sameValue(value, held)) names.add(name);
  }
  const uses = new Map<string, Use>();
  for (const [index, text] of texts.entries()) {
    const isOwn = index === 0;
    const squeezed = text.replace(/\s/g, '');
    const all = (isOwn ? [variable.name] : [...names]).flatMap((name) => subscriptsOf(text, name));
    for (const [row, column] of all) {
      if (!row || !column || /^-?\d+$/.test(row) || /^-?\d+$|^["']/.test(column)) continue;
      const written = `[${row}][${column}]=`.replace(/\s/g, '');
      const isWrite = squeezed.split(written).some((rest, at) => at > 0 && !rest.startsWith('='));
      uses.set(`${written}${isOwn}${isWrite}`, { row, column, isWrite, isOwn });
    }
  }
  return [...uses.values()];
}
