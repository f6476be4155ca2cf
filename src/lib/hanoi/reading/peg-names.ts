import type { PegWord } from './form';
import { masked, plainText } from './text';
import { SERIES } from './vocabulary';

const keyOf = (name: string): string => plainText(name).toLowerCase();

/** T1, Tower 1 and 1 are one peg. */
const coreOf = (name: string): string => /^\D*0*(\d+)\D*$/.exec(keyOf(name))?.[1] ?? keyOf(name);

/** Where a word for a peg comes in its own series: at the left, in the middle or at the right. */
const rankOf = (name: string): number =>
  SERIES.find((series) => series.includes(name))?.indexOf(name) ?? 1;

/** `name` in the style of `model`: with its capitals, or with the prefix of its number. */
function styled(name: string, model: string): string {
  if (/\d/.test(model)) return masked(model).replace('0', name);
  if (model === model.toUpperCase()) return name.toUpperCase();
  return model === model.toLowerCase() ? name : name.replace(/./, (first) => first.toUpperCase());
}

/** Some pegs' names, left to right. */
export function pegsInOrder(names: readonly string[]): string[] {
  const pegs = new PegNames();
  pegs.names.push(...names);
  return pegs.inOrder();
}

/** The pegs that a text names, numbered in the order in which they are met. */
export class PegNames {
  readonly names: string[];
  private readonly known = new Map<string | number, number>();

  constructor(private readonly given?: readonly string[]) {
    this.names = [...(given ?? [])];
  }

  /** The name itself, if it is one too many. */
  pegOf(word: PegWord, move: { number(index: number): number }): number | string {
    let key: string | number = word.text;
    if (word.index !== undefined) {
      key = move.number(word.index);
      if (word.digit !== undefined) key = word.digit === 0 ? Math.floor(key / 10) : key % 10;
    }
    return this.known.get(key) ?? this.meet(key, word);
  }

  private meet(key: string | number, word: PegWord): number | string {
    const name = word.index === undefined ? word.written : `${word.prefix ?? ''}${key}`;
    let peg = this.names.findIndex((known) => coreOf(known) === coreOf(name));
    if (peg < 0 && (this.given || this.names.length === 3)) return name;
    if (peg < 0) peg = this.names.push(name) - 1;
    this.known.set(key, peg);
    return peg;
  }

  /** Left to right, with any that were never named filled in. */
  inOrder(): string[] {
    if (this.given) return [...this.given];
    const { names } = this;
    const cores = names.map(coreOf);
    const series = SERIES.map((all) => all.slice(0, 3)).find((all) =>
      cores.every((core) => all.includes(core)),
    );
    if (series) {
      return series.map((core) => names[cores.indexOf(core)] ?? styled(core, names[0] ?? ''));
    }
    const sorted = names.every((name) => name.length === 1 || /\d/.test(name))
      ? names.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      : names.toSorted((a, b) => rankOf(keyOf(a)) - rankOf(keyOf(b)));
    if (sorted.length < 3) sorted.splice(1, 0, ...['?', '??'].slice(0, 3 - sorted.length));
    return sorted;
  }
}
