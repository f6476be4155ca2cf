import { masked } from '$lib/hanoi/reading/text';
import { tokenizerOf, type Token } from '$lib/hanoi/reading/tokens';
import { vocabularyWith } from '$lib/hanoi/reading/vocabulary';
import type { Role } from '$lib/hanoi/tower';
import { roleNamed } from '../names';
import type { LineForm } from './forms';

// A run cannot tell "to C from A" from a mistaken "from C to A". Only for that are words read.

const tokenize = tokenizerOf(vocabularyWith());
const tokensIn = (text: string): Token[] => tokenize(masked(`0${text}`)).slice(1);

const ROLE_AFTER: Partial<Record<Token['kind'], Role>> = {
  from: 'source',
  'back-arrow': 'source',
  link: 'target',
  arrow: 'target',
  using: 'spare',
};

function roleAfter(text: string): Role | undefined {
  const field = /(\w+)['"]?\s*[=:]\s*['"]?$/.exec(text)?.[1];
  const said = tokensIn(text).findLast(({ kind }) => kind in ROLE_AFTER);
  return (field && roleNamed(field)) || (said && ROLE_AFTER[said.kind]);
}

/** The role that the words before each of some columns give it. */
export function rolesSaid(form: LineForm, columns: readonly number[]): (Role | undefined)[] {
  const before = columns.map((column, index) => form.textBetween(columns[index - 1] ?? -1, column));
  // An arrow ahead of the first peg is a bullet.
  const roles = before.map((text, index) =>
    roleAfter(index > 0 ? text : text.replace(/[>→]/g, '')),
  );
  // Japanese, Korean and Turkish put "from" after the peg.
  const [after] = tokensIn(form.textBetween(columns.at(-1) ?? 0, Infinity));
  const endsInFrom = after?.kind === 'link' && roles.length > 0 && !roles.some(Boolean);
  return endsInFrom ? roles.with(-1, 'source') : roles;
}

/** What the words beside a number call it. `count` is the 1 of "1 disk". */
export function labelSaid(form: LineForm, column: number): 'disk' | 'step' | 'count' | undefined {
  const near = (tokens: Token[]): Token[] =>
    tokens.filter(({ kind }) => kind !== 'filler' && kind !== 'mark');
  const before = near(tokensIn(` ${form.textBetween(-1, column)}`)).at(-1)?.kind;
  const after = near(tokensIn(form.textBetween(column, Infinity)))[0]?.kind;
  if (before === 'disk' || before === 'step') return before;
  if (after === 'ordinal') return 'disk';
  return after === 'disk' || after === 'disks' ? 'count' : undefined;
}

export const speaksOfSeveral = (form: LineForm): boolean =>
  tokensIn(` ${form.example.statement.text}`).some(({ kind }) => kind === 'disks');
