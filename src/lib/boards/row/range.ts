import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { isReference } from '$lib/recording/values';
import { matches, NAME, wordFor } from './code';
import type { IndexUses } from './index-uses';
import { isFiller, lengthWithout, type Part } from './items';
import { argumentOf, givenTo, sameObject, type Row } from './rows';

/** The parameters that say which part of a row a call has. Without one, that side is the row's own. */
export interface Range {
  readonly start?: string;
  readonly end?: string;
  /** `end` counts items from the start, and is no place. */
  readonly isCount?: boolean;
  /** The item at `end` is in the part. */
  readonly isClosed?: boolean;
  /** The end comes in as far as the start does, as with `s[i]` and `s[n - 1 - i]`. */
  readonly isMirrored?: boolean;
}

/** A whole number, or the cell that a pointer leads to. Anything else is NaN. */
function placeIn(call: RecordedCall, name: string): number {
  const value = argumentOf(call, name);
  if (isReference(value)) return value[1] ?? 0;
  return Number.isInteger(value) ? Number(value) : NaN;
}

/** As the arguments have it, so it may run backwards or out of the row. */
export function partBy(range: Range, call: RecordedCall, length: number): Part {
  const start = range.start ? placeIn(call, range.start) : 0;
  const end = range.end ? placeIn(call, range.end) + (range.isClosed ? 1 : 0) : length;
  return [start, end + (range.isCount ? start : 0) - (range.isMirrored ? start : 0)];
}

/** Tries each reading of the parameters against the calls and the code. */
class RangeFinder {
  private readonly calls: readonly RecordedCall[];
  private readonly length: number;
  /** Without the spare cells of an array that is larger than its contents. */
  private readonly used: number;
  private readonly numbers: readonly string[];
  private readonly pointers: readonly string[];

  constructor(
    private readonly recursion: Recursion,
    private readonly row: Row,
    private readonly uses: IndexUses,
    private readonly root: RecordedCall,
    private readonly lengthIn: (call: RecordedCall) => number,
  ) {
    this.calls = [root, ...recursion.descents.map(([child]) => child)];
    this.length = lengthIn(root);
    this.used = Math.max(...row.samples.map((items) => lengthWithout(items, isFiller)));
    const names = recursion.definition.parameters.map(({ name }) => name);
    const always = (test: (call: RecordedCall, name: string) => boolean): string[] =>
      names.filter((name) => this.calls.every((call) => test(call, name)));
    this.numbers = always((call, name) => Number.isInteger(argumentOf(call, name)));
    this.pointers = always((call, name) =>
      sameObject(argumentOf(call, name), givenTo(call, row.variable)),
    );
  }

  find(): Range | undefined {
    const byPointers = this.pointers.some((name) => this.moves(name));
    const pairs = this.pairs(byPointers ? this.pointers : this.numbers);
    const moving = pairs.filter(({ start, end }) => this.moves(start) && this.moves(end));
    const best = moving.length > 0 ? moving : pairs;
    const [range] = best;
    if (range)
      return best.every((other) => this.agree(range, other)) ? this.mirrored(range) : undefined;
    const side = byPointers ? this.pointerSide() : this.oneSide();
    return side && this.mirrored(side);
  }

  private partIn(range: Range, call: RecordedCall): Part {
    return partBy(range, call, this.lengthIn(call));
  }

  private agree(a: Range, b: Range): boolean {
    return this.calls.every(
      (call) => String(this.partIn(a, call)) === String(this.partIn(b, call)),
    );
  }

  /** How much a parameter grows from each call to the next. */
  private steps(name: string): number[] {
    return this.recursion.descents.map(
      ([child, parent]) => placeIn(child, name) - placeIn(parent, name),
    );
  }

  private moves(name: string | undefined): boolean {
    return name !== undefined && this.steps(name).some((step) => step !== 0);
  }

  private isSource(name: string): boolean {
    return this.uses.sources.has(name) || this.pointers.includes(name);
  }

  /** Each part lies in its parent's, and that in the row. A base case may overshoot by `slack`. */
  private nests(range: Range, slack = 1): boolean {
    const [start, end] = this.partIn(range, this.root);
    if (start < 0 || end < start || end > this.length) return false;
    return this.recursion.descents.every(([child, parent]) => {
      const [[from, to], [low, high]] = [this.partIn(range, child), this.partIn(range, parent)];
      const isInRow = low >= 0 && low <= high && high <= this.lengthIn(parent);
      return isInRow && from >= low && to <= high && from <= to + slack;
    });
  }

  /** Some programs leave cell 0 unused. */
  private coversRow(range: Range): boolean {
    const [start, end] = this.partIn(range, this.root);
    return (start === 0 || (start === 1 && isFiller(this.row.first[0]))) && end >= this.used;
  }

  private argumentsFor(name: string): string[] {
    const own = this.uses.calls.filter(({ callee }) => callee === this.recursion.definition);
    return own.flatMap(({ passed }) => passed.get(name)?.replace(/\s/g, '') ?? []);
  }

  /** Whether the item at the end is in the part. The first call usually shows it. */
  private isClosed({ start, end = '', isCount }: Range): boolean | undefined {
    const { root, length, used, uses } = this;
    const last = placeIn(root, end) + (isCount && start ? placeIn(root, start) : 0);
    if (last === length) return false;
    if (uses.subscripts.includes(end) && (start || !uses.subscripts.includes(`${end}-1`)))
      return true;
    // One call ends where the next begins.
    const starts = start && !isCount ? this.argumentsFor(start) : [];
    if (this.argumentsFor(end).some((text) => starts.includes(text))) return false;
    if (last === length - 1 && last < used)
      return !(uses.subscripts.includes(`${end}-1`) && !uses.subscripts.includes(end));
    if (uses.subscripts.includes(`${end}-1`)) return false;
    const written = this.recursion.recording.program.source.slice(root.from ?? 0, root.to ?? 0);
    const stopsShort = this.argumentsFor(end).some(
      (text) => /-1$/.test(text) && text !== `${end}-1`,
    );
    if (last === length - 1 || last === used - 1 || stopsShort || /-\s*1\s*[,)]/.test(written))
      return true;
    return last >= used && used > 0 ? false : undefined;
  }

  private ending(range: Range): Range[] {
    const isClosed = this.isClosed(range);
    return isClosed === undefined ? [] : [{ ...range, isClosed }];
  }

  /** As in `lo >= hi` or `hi - lo`. */
  private meets(left: string, right: string): boolean {
    const between = '\\s*([-+]\\s*1\\s*)?([<>]=?|[=!]==?|-)\\s*';
    return matches(this.uses.code, `${wordFor(left)}${between}${wordFor(right)}`);
  }

  private pairs(places: readonly string[]): Range[] {
    return places.flatMap((start) =>
      [...new Set([...places, ...this.numbers])].flatMap((end): Range[] => {
        if (end === start) return [];
        const meet = this.meets(start, end) || this.meets(end, start);
        const sources = [start, end].filter((name) => this.isSource(name)).length;
        const bothMove = this.moves(start) && this.moves(end);
        const areEnds = places.includes(end) && sources + Number(meet) >= 2;
        const [ends] = (areEnds ? this.ending({ start, end }) : []).filter(
          (range) => this.nests(range) && (bothMove || this.coversRow(range)),
        );
        // What is compared with the start and used as an index is no count, even if the calls run past it.
        const isEnd = meet && this.uses.subscripts.includes(end);
        const mayCount = this.numbers.includes(end) && this.isSource(start) && bothMove && !isEnd;
        const [count] = (mayCount ? this.ending({ start, end, isCount: true }) : []).filter(
          (range) => this.nests(range) && (this.isSource(end) || this.coversRow(range)),
        );
        const isPlace = meet || this.uses.indexes.has(end);
        const range = (isPlace ? ends : undefined) ?? count ?? ends;
        return range ? [range] : [];
      }),
    );
  }

  private pointerSide(): Range | undefined {
    const [start, other] = this.pointers.filter((name) => this.moves(name));
    return !other && this.nests({ start }) ? { start } : undefined;
  }

  /** It walks along the row, and does not hop about it as in a heap or by `parent[x]`. */
  private walks(name: string): boolean {
    const [{ code }, word] = [this.uses, wordFor(name)];
    if (matches(code, `2\\s*\\*\\s*${word}|${word}\\s*(\\*\\s*2|<<)`)) return false;
    const isStepped = this.argumentsFor(name).some((text) => /[-+]/.test(text));
    return isStepped || matches(code, `${word}\\s*[-+]`);
  }

  private oneSide(): Range | undefined {
    const { indexes, code } = this.uses;
    const oneWay = this.numbers.filter((name) => {
      const steps = this.steps(name);
      return (
        this.isSource(name) && steps.some((step) => step > 0) !== steps.some((step) => step < 0)
      );
    });
    const steady = oneWay.filter((name) => !this.steps(name).includes(0));
    const direct = oneWay.filter((name) => indexes.has(name));
    const fedByIndex = oneWay.filter((name) =>
      this.argumentsFor(name).some((text) => indexes.has(text.replace(/[-+]1$/, ''))),
    );
    const [name] = [oneWay, direct, steady, fedByIndex].find(({ length }) => length === 1) ?? [];
    if (!name || !this.walks(name)) return undefined;
    const word = wordFor(name);
    // It may count from the far end, as in `a[n - k]`.
    const isTakenAway = matches(code, `-\\s*${word}`) && !matches(code, `(=|range\\()\\s*${word}`);
    if (isTakenAway && !indexes.has(name)) return undefined;
    const rises = this.steps(name).some((step) => step > 0);
    const [range] = rises ? [{ start: name }] : this.ending({ end: name, isCount: true });
    if (!range || !this.nests(range, Infinity)) return undefined;
    return indexes.has(name) || this.coversRow(range) ? range : undefined;
  }

  private mirrored(range: Range): Range {
    const { start } = range;
    if (!start || this.moves(range.end) || !this.uses.indexes.has(start)) return range;
    const { subscripts, indexes, code } = this.uses;
    const assigned = [...code.matchAll(new RegExp(`(${NAME})\\s*=([^=;\\n]+)`, 'gu'))]
      .filter(([, name = '']) => indexes.has(name))
      .map(([, , text = '']) => text.replace(/\s/g, ''));
    const word = wordFor(start);
    const fromTheEnd = `^(~${word}|[^-+]*-(1-${word}|${word}-1|\\(${word}\\+1\\)))$`;
    const isMirrored = [...subscripts, ...assigned].some((text) => matches(text, fromTheEnd));
    return isMirrored ? { ...range, isMirrored } : range;
  }
}

/** Undefined if no reading fits, or if two do. */
export function findRange(
  recursion: Recursion,
  row: Row,
  uses: IndexUses,
  lengthIn: (call: RecordedCall) => number,
): Range | undefined {
  const root = recursion.descents[0]?.[1] ?? recursion.roots[0];
  return root && new RangeFinder(recursion, row, uses, root, lengthIn).find();
}
