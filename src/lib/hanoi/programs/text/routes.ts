import { group, pairs } from 'd3';
import type { Job } from '../job';
import { isNumber, type LineForm, type SplitLine } from './forms';
import { labelSaid, rolesSaid } from './wording';

/** A form that names two pegs, and the columns that hold them. */
export interface Route {
  readonly form: LineForm;
  readonly from: number;
  readonly to: number;
  /** Every column that names a peg. */
  readonly pegColumns: readonly number[];
  /** It has words, and none that is known says which way the move goes. */
  readonly isForeign: boolean;
  /** Nothing but the order of the calls says which of three pegs is the spare. */
  readonly isUnmarked: boolean;
}

/** Whether, at each site, a column always holds the peg of one parameter. */
export const followsParameter = (
  form: LineForm,
  column: number,
  names: readonly string[],
  job: Job,
): boolean =>
  form.sites.every((rows) =>
    job.isOneParameter(
      rows.map(({ statement, words }) => [statement.owner, names.indexOf(words[column] ?? '')]),
    ),
  );

/** Whether a column always holds the peg of this parameter. */
export const holds = (
  { rows }: LineForm,
  column: number,
  parameter: string | undefined,
  names: readonly string[],
  job: Job,
): boolean =>
  rows.every(
    ({ statement, words }) => words[column] === names[job.pegIn(statement.owner, parameter ?? '')],
  );

/** The "a" of "a coluna" stands in the program beside its neighbour, and a peg's name does not. */
function isWrittenOut(
  { example: { words, spaces } }: LineForm,
  column: number,
  source: string,
): boolean {
  const phrase = (left: number): string => `${words[left]}${spaces[left + 1]}${words[left + 1]}`;
  return [column - 1, column].some(
    (left) => /\p{L}{2}/u.test(phrase(left)) && source.includes(phrase(left)),
  );
}

/** What varies decides. A fixed word is a peg only where too little varies, as with one disk. */
function pegColumnsOf(form: LineForm, names: readonly string[], job: Job): number[] {
  const { source } = job.recording.program;
  const isWord = (column: number): boolean => !isNumber(form.example.words[column]);
  const follows = (column: number): boolean => followsParameter(form, column, names, job);
  const all = form.columns.filter(
    (column) =>
      form.valuesIn(column).every((word) => names.includes(word)) &&
      (isWord(column) || follows(column) || !/disk|step/.test(labelSaid(form, column) ?? '')),
  );
  const filledIn = all.filter(
    (column) => form.varies(column) || !isWrittenOut(form, column, source),
  );
  const said = rolesSaid(form, filledIn);
  const isSaid = (column: number): boolean => {
    const role = said[filledIn.indexOf(column)];
    return !!role && said.indexOf(role) === said.lastIndexOf(role) && role !== 'spare';
  };

  const tests = [
    (column: number) => form.varies(column) && (follows(column) || isWord(column)),
    (column: number) => follows(column) && filledIn.includes(column),
    (column: number) => form.varies(column) && !isSameByDepth(form.rows, column),
    (column: number) => isWord(column) || rolesSaid(form, [column])[0] !== undefined,
  ];
  const found = new Set(
    all.filter((column) => isSaid(column) && (form.varies(column) || follows(column))),
  );
  for (const test of tests) if (found.size < 2) all.filter(test).forEach((each) => found.add(each));
  return all.filter((column) => found.has(column));
}

export const isSameByDepth = (rows: readonly SplitLine[], column: number): boolean =>
  [...group(rows, ({ statement }) => `${statement.site} ${statement.owner.level}`).values()].every(
    (alike) => new Set(alike.map(({ words }) => words[column])).size === 1,
  );

/** Of more than two pegs, the two that the move is between. */
function endsAmong(
  form: LineForm,
  columns: readonly number[],
  names: readonly string[],
  job: Job,
): { ends: number[]; isUnmarked: boolean } {
  const said = rolesSaid(form, columns);
  const only = (...roles: unknown[]): number[] =>
    columns.filter((_, at) => roles.includes(said[at]));
  const isSame = (a: number, b: number): boolean =>
    form.rows.every(({ words }) => words[a] === words[b]);
  const distinct = columns.filter(
    (column) => columns.find((other) => isSame(other, column)) === column,
  );
  const isMarked = only('source').length === 1 && only('target').length === 1;
  const ends = [
    isMarked ? only('source', 'target') : [],
    only('source', 'target', undefined),
    distinct,
  ].find(({ length }) => length === 2);
  if (ends) return { ends, isUnmarked: false };
  const byRole = distinct.filter((column) =>
    job.roles?.some((parameter) => holds(form, column, parameter, names, job)),
  );
  return { ends: byRole.length === 2 ? byRole : distinct.slice(0, 2), isUnmarked: true };
}

export function routeOf(form: LineForm, names: readonly string[], job: Job): Route | undefined {
  const pegColumns = pegColumnsOf(form, names, job);
  const links = pairs(pegColumns, (left, right) => form.textBetween(left, right));
  // Two moves that share a line cannot be told from one move and a remark.
  if (links.length === 0 || (links.length > 2 && links[0] === links[2])) return undefined;
  const { ends, isUnmarked } =
    links.length > 1
      ? endsAmong(form, pegColumns, names, job)
      : { ends: pegColumns, isUnmarked: false };
  const [left, right] = ends;
  if (left === undefined || right === undefined) return undefined;

  const said = rolesSaid(form, pegColumns);
  const [first, second] = ends.map((column) => said[pegColumns.indexOf(column)]);
  const isForward = first === 'source' || second === 'target';
  const isBackward = first === 'target' || second === 'source';
  // Two of a drawing's labels or numbers may be pegs' names by chance.
  const follows = ends.some((column) => followsParameter(form, column, names, job));
  if (!follows && !isForward && !isBackward) return undefined;
  const [from, to] = isBackward && !isForward ? [right, left] : [left, right];
  const hasWords = form.example.words.some((word) => !isNumber(word) && !names.includes(word));
  return {
    form,
    from,
    to,
    pegColumns,
    isForeign: hasWords && isForward === isBackward,
    isUnmarked,
  };
}
