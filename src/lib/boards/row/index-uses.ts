// A recording does not hold what a program reads, so its text has to tell which numbers are indexes.
import type { Definition } from '$lib/recording/events';
import { subscriptsOf } from '../subscripts';
import type { Variable } from '../variables';
import { argumentsIn, NAME, namesIn, wordFor, type FunctionCode, type WrittenCall } from './code';

/** How one function uses a row. */
export interface IndexUses extends FunctionCode {
  /** Without spaces. Each end of a slice counts as one. */
  readonly subscripts: readonly string[];
  /** The variables that are a place in the row, or one off it. */
  readonly indexes: Set<string>;
  /** Those, and the variables that they are worked out from. */
  readonly sources: Set<string>;
  /** The calls in which an index means the same on both sides. */
  readonly sharing: readonly WrittenCall[];
}

const NEAR_A_NAME = new RegExp(`^(?:\\+\\+|--)?(${NAME})(?:\\+\\+|--|[-+]1)?$`, 'u');
const ASSIGNED = new RegExp(`${NAME}(?=(\\s*,\\s*${NAME})*\\s*[-+]?=(?!=))`, 'gu');

/** `mid` for `mid`, `mid + 1` or `mid++`. */
const nameNear = (text = ''): string[] => NEAR_A_NAME.exec(text.replace(/\s/g, ''))?.slice(1) ?? [];

function subscriptsIn(code: string, name: string): string[] {
  const word = wordFor(name);
  const added = new RegExp(`${word}(?:\\.begin\\(\\))?\\s*\\+\\s*([^,;()]+)`, 'gu');
  return [
    ...subscriptsOf(code, name).flatMap(([first = '']) => first.split(':')),
    ...argumentsIn(code, `${word}\\.(?:slice|substring|subList|charCodeAt)`).flat(),
    ...argumentsIn(code, `${word}\\.substr`).map(([start = '']) => start),
    ...argumentsIn(code, '(?:copyOfRange|swap)').flatMap(([row, ...at]) =>
      row === name ? at : [],
    ),
    ...(/[*]|begin/.test(code) ? [...code.matchAll(added)].map(([, offset = '']) => offset) : []),
  ].map((text) => text.replace(/\s/g, ''));
}

/** Each assignment and each loop's condition, as the names that it decides and all that it names. */
function dependenciesIn(code: string): [decided: string[], named: string[]][] {
  // A default among the parameters is no assignment.
  return code
    .replace(/\([^()]*\)/, '')
    .split('\n')
    .flatMap((line) => {
      const isLoop = /^\s*(for|while)\b/.test(line);
      return line
        .split(/[;{}]|&&|\|\||\b(?:and|or)\b/)
        .filter((clause) => !clause.includes('['))
        .map((clause): [string[], string[]] => {
          const named = namesIn(clause);
          return [isLoop ? named : (clause.match(ASSIGNED) ?? []), named];
        });
    });
}

/** What each function calls the row, if it has it. */
function aliasesIn(functions: readonly FunctionCode[], row: Variable): Map<Definition, string> {
  const name = row.name.replace(/.*[.:]/, '');
  const aliases = new Map<Definition, string>();
  for (const [index, { definition, calls }] of functions.entries()) {
    const isHidden = definition.parameters.some((parameter) => parameter.name === name);
    const sees = index === 0 || (row.kind !== 'parameter' && !isHidden);
    if (sees && !aliases.has(definition)) aliases.set(definition, name);
    for (const { callee, passed } of calls)
      for (const [parameter, text] of passed)
        if (text === aliases.get(definition) && !aliases.has(callee))
          aliases.set(callee, parameter);
  }
  return aliases;
}

/** Follows indexes through assignments, and into and out of calls, until no more are found. */
export function spreadIndexes(uses: ReadonlyMap<Definition, IndexUses>): void {
  const all = [...uses.values()];
  const count = (): number =>
    all.reduce((sum, one) => sum + one.indexes.size + one.sources.size, 0);
  const dependencies = all.map(({ code }) => dependenciesIn(code));
  for (let known = -1; known < count();) {
    known = count();
    for (const [index, { indexes, sources, sharing }] of all.entries()) {
      for (const [decided, named] of dependencies[index] ?? [])
        if (decided.some((name) => sources.has(name))) named.forEach((name) => sources.add(name));
      for (const { callee, passed } of sharing) {
        const inner = uses.get(callee);
        for (const [parameter, text] of passed) {
          if (inner?.indexes.has(parameter)) nameNear(text).forEach((name) => indexes.add(name));
          if (inner?.sources.has(parameter) && !text.includes('['))
            namesIn(text).forEach((name) => sources.add(name));
          if (indexes.has(text)) inner?.indexes.add(parameter);
        }
      }
    }
  }
}

export function indexUsesOf(
  functions: readonly FunctionCode[],
  row: Variable,
): Map<Definition, IndexUses> {
  const aliases = aliasesIn(functions, row);
  const uses = new Map<Definition, IndexUses>();
  for (const one of functions) {
    const name = aliases.get(one.definition);
    if (name === undefined) continue;
    const subscripts = subscriptsIn(one.code, name);
    uses.set(one.definition, {
      ...one,
      subscripts,
      indexes: new Set(subscripts.flatMap(nameNear)),
      sources: new Set(subscripts.filter((text) => !text.includes('[')).flatMap(namesIn)),
      sharing: one.calls.filter(
        ({ passed }) => row.kind !== 'parameter' || [...passed.values()].includes(name),
      ),
    });
  }
  spreadIndexes(uses);
  return uses;
}
