import { during } from '$lib/recording/calls';
import { isReceiver, type ProgramLanguage } from '$lib/recording/events';
import { plainValues } from '$lib/recording/plain';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { Snapshot } from '$lib/recording/snapshot';
import type { Value } from '$lib/recording/values';
import { sort } from 'd3';
import type { Answer, Aspect, Challenge, Signature } from './challenge';
import {
  datumText,
  fits,
  inLanguage,
  isNode,
  isSame,
  itemType,
  type DataType,
  type Datum,
} from './data';
import type { Layout } from './harness/layout';

/** Without a node's other fields, and with each language's own way of saying true. */
function asType(value: Datum, type: DataType, language: string): Datum {
  const item = itemType(type);
  if (Array.isArray(value)) return value.map((one) => asType(one, item ?? 'any', language));
  if (isNode(value)) {
    const links = 'next' in value ? (['next'] as const) : (['left', 'right'] as const);
    return {
      val: value.val,
      ...Object.fromEntries(
        links.map((link) => [link, asType(value[link] ?? null, type, language)]),
      ),
    };
  }
  const isLoose = language !== 'javascript' && language !== 'java';
  if (type === 'bool' && isLoose && typeof value === 'number')
    return language === 'python' && value !== 0 && value !== 1 ? value : value !== 0;
  if (language === 'python' && typeof value === 'boolean' && /^(int|long|float)$/.test(type))
    return Number(value);
  return value;
}

/** What a pointer and a length stand for. Undefined if the cells are not all there. */
function firstCells(pointed: Datum, length: Datum): Datum | undefined {
  const cells = Array.isArray(pointed) ? pointed : [pointed];
  return typeof length === 'number' && length >= 0 && length <= cells.length
    ? cells.slice(0, length)
    : undefined;
}

export const passedTo = (call: RecordedCall): Value[] =>
  call.arguments.filter(([name]) => !isReceiver(name) && name !== 'cls').map(([, value]) => value);

/** Reads the calls of a challenge's function in one recording. */
export class CallReader {
  constructor(
    private readonly recording: Recording,
    private readonly signature: Signature,
    private readonly layout: Layout,
  ) {}

  /** Undefined where they are not of the challenge's types. */
  argumentsOf(call: RecordedCall): Datum[] | undefined {
    const values = this.argumentsAt(call, call.start);
    const { parameters } = this.signature;
    return values.every(
      (value, index): value is Datum =>
        value !== undefined && fits(value, parameters[index]?.type ?? 'any'),
    )
      ? values
      : undefined;
  }

  /** `result` is the call's own, unless a decorator stands between it and its caller. */
  answerOf(call: RecordedCall, result = call.result, time = call.end): Answer {
    const printed = (): string[] =>
      during(this.recording.prints, call)
        .map(({ text }) => text)
        .join('')
        .split('\n')
        .map((line) => line.trim().replace(/\s+/g, ' '))
        .filter(Boolean);
    const aspects: Record<Aspect, () => Datum> = {
      result: () => this.resultAt(time, result, call),
      arguments: () => this.argumentsAt(call, time).map((value) => value ?? null),
      output: printed,
      moves: () => movesIn(printed(), this.argumentsAt(call, call.start)),
    };
    return Object.fromEntries(this.signature.compare.map((aspect) => [aspect, aspects[aspect]()]));
  }

  /** What a call with only a `*rest` parameter was given. */
  restOf({ values: [rest = null], start }: RecordedCall): readonly Value[] {
    if (rest && typeof rest === 'object' && 'tuple' in rest) return rest.tuple;
    const target = new Snapshot(this.recording, start).follow(rest);
    return target && 'cells' in target ? target.cells : [];
  }

  resultAt(time: number, result: Value | undefined, call?: RecordedCall): Datum {
    const plain = plainValues(new Snapshot(this.recording, time));
    const { resultLength } = this.layout;
    const value = plain(result ?? null);
    const length =
      call && resultLength !== undefined ? plain(passedTo(call)[resultLength] ?? null) : undefined;
    const whole =
      length === undefined || result === undefined ? value : (firstCells(value, length) ?? value);
    return asType(whole, this.signature.returns, this.recording.program.language);
  }

  argumentsAt(call: RecordedCall, time: number): (Datum | undefined)[] {
    const plain = plainValues(new Snapshot(this.recording, time));
    const passed = passedTo(call);
    return this.layout.places.map(({ value: place, length }, index) => {
      const own = passed[place];
      const value =
        own === undefined || (own && typeof own === 'object' && 'word' in own)
          ? undefined
          : plain(own);
      const type = this.signature.parameters[index]?.type ?? 'any';
      // A pointer to a block of one cell reads as that cell.
      const isLone = itemType(type) && typeof value === 'number' && typeof own === 'object';
      const whole =
        length && value !== undefined
          ? firstCells(value, plain(passed[length] ?? null))
          : isLone
            ? [value]
            : value;
      return whole === undefined ? undefined : asType(whole, type, this.recording.program.language);
    });
  }
}

/** A line is a move if it names two of the pegs that the call was given. Any other words are free. */
function movesIn(lines: readonly string[], values: readonly (Datum | undefined)[]): string[] {
  return lines.flatMap((line) => {
    const words = line.match(/[\p{L}\p{N}]+/gu) ?? [];
    const [letters = ''] = words;
    const named = (words.length === 1 ? [...letters] : words).filter((word) =>
      values.includes(word),
    );
    if (named.length < 2) return [];
    const [from, to] = /\bto\b.*\bfrom\b/i.test(line) ? [named[1], named[0]] : named;
    return `${from}→${to}`;
  });
}

/** The first aspect in which an answer is not the one that is due. */
export function wrongAspect(
  { compare, isAnyOrder, returns }: Challenge,
  due: Answer,
  given: Answer,
): Aspect | undefined {
  return compare.find((aspect) => {
    const mayDiffer = isAnyOrder && (aspect === 'result' || aspect === 'output');
    const [one, other] = [due[aspect], given[aspect]].map((value) =>
      mayDiffer && Array.isArray(value) ? sort(value, datumText) : value,
    );
    return !isSame(one, other, returns.startsWith('float'));
  });
}

/** One aspect of an answer, for a sentence or a table. Of the arguments, it has those that can change. */
export function answerText(
  { parameters }: Signature,
  answer: Answer,
  aspect: Aspect,
  language?: ProgramLanguage,
): string {
  const text = (one: Datum | undefined): string => inLanguage(datumText(one), language);
  const value = answer[aspect];
  if (aspect === 'result' || !Array.isArray(value)) return text(value);
  if (aspect !== 'arguments') return value.join(aspect === 'moves' ? ', ' : ' ↵ ');
  return value
    .filter((_, index) => /\[\]|linked|tree|any/.test(parameters[index]?.type ?? ''))
    .map(text)
    .join(', ');
}
