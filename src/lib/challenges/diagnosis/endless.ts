import { escaped } from '$lib/hanoi/reading/text';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { readingsIn } from '$lib/recording/repeats';
import { Snapshot } from '$lib/recording/snapshot';
import { linesOf } from '$lib/recording/spans';
import { maskedSource } from '$lib/recording/tokens';
import type { Value } from '$lib/recording/values';
import { greatest, group, pairs } from 'd3';

/** How a number that keeps changing stands to a test of it. */
export type Course =
  'steps-over' | 'moves-away' | 'passes' | 'approaches' | 'shrinks' | 'no-test' | 'unknown';

/** Why a run went down to the limit of depth. */
export type Endless =
  | {
      readonly kind: 'no-progress';
      readonly call: RecordedCall;
      readonly ancestor: RecordedCall;
      /** It calls itself, and has no test that could stop that. */
      readonly hasNoBase: boolean;
    }
  | {
      readonly kind: 'runaway';
      /** The first that shows the cause. */
      readonly call: RecordedCall;
      /** The first few. */
      readonly calls: readonly RecordedCall[];
      readonly course: Course;
      readonly parameter?: { readonly name: string; readonly values: readonly string[] };
      /** As the program has it, such as `n == 0`. */
      readonly test?: string;
    };

const SHOWN = 5;
/** A parameter that has passed its test may overflow, or become infinite, later. */
const STEADY = 30;

const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };

function numberIn(value: Value | undefined): number {
  if (typeof value === 'object' && value && 'number' in value) return parseFloat(value.number);
  return typeof value === 'number' ? value : NaN;
}

const numberText = (number: number): string => `${Number(number.toPrecision(6))}`.replace('-', '−');

interface Test {
  readonly text: string;
  readonly operator: string;
  readonly bound: number;
}

/** Where a parameter is compared with a number, or with another parameter that never changes. */
function testsOf(name: string, body: string, constants: ReadonlyMap<string, number>): Test[] {
  const other = String.raw`-?\d+(?:\.\d+)?|${[...constants.keys()].map(escaped).join('|') || '$^'}`;
  const [before, sign, after] = [
    String.raw`(?<=(?:[(&|?:=>]|\b(?:if|elif|while|and|or|return))\s*)`,
    '[=!]==?|[<>]=?',
    String.raw`(?=\s*(?:[)&|?:]|\b(?:and|or|else)\b))`,
  ];
  const pattern = new RegExp(
    String.raw`${before}(?:${escaped(name)}\s*(${sign})\s*(${other})|(${other})\s*(${sign})\s*${escaped(name)})${after}`,
    'g',
  );
  return [...body.matchAll(pattern)].map(([text, operator, right, left = '', mirrored = '']) => ({
    text,
    operator: operator ?? MIRRORED[mirrored] ?? mirrored,
    bound: constants.get(right ?? left) ?? Number(right ?? left),
  }));
}

/** The place in the values at which the course shows. */
function courseOf(
  values: readonly number[],
  { operator, bound }: Test,
): [Course, number] | undefined {
  const [first = 0, second = 0] = values;
  const direction = Math.sign(second - first);
  const beyond = values.findIndex((value) => (value - bound) * direction > 0);
  const [previous = 0, last = 0] = values.slice(-2);
  // Halving a fraction comes ever nearer to 0, and would never be there in time.
  if (beyond < 0)
    return Number.isInteger(last) && last !== previous ? ['approaches', 0] : undefined;
  if (beyond === 0) return ['moves-away', 0];
  const isExact = /^[=!]=/.test(operator);
  return isExact && !values.includes(bound) ? ['steps-over', beyond] : ['passes', beyond];
}

const LIKELIEST: readonly Course[] = ['approaches', 'steps-over', 'passes', 'moves-away'];

const bodyOf = ({ definition, recording: { program } }: RecordedCall): string =>
  linesOf(maskedSource(program.source, program.language), definition.line, definition.lastLine)
    .text;

const hasTest = (body: string): boolean =>
  /\b(if|while|for|switch|match|and|or|try)\b|[?]|&&|\|\|/.test(body);

function runawayOf(calls: readonly RecordedCall[]): Endless {
  const [first] = calls as [RecordedCall];
  const [{ definition }, body] = [first, bodyOf(first)];
  const columns = definition.parameters.map(({ name }, index) => ({
    name,
    values: calls.map((call) => numberIn(call.values[index])),
  }));
  const constants = new Map(
    columns.flatMap(({ name, values }) =>
      values.every((value) => value === values[0]) ? [[name, values[0] ?? 0] as const] : [],
    ),
  );
  const steady = columns.filter(({ values }) => {
    const signs = new Set(pairs(values.slice(0, STEADY), (a, b) => Math.sign(b - a)));
    return signs.size === 1 && (signs.has(1) || signs.has(-1));
  });
  const found = steady.flatMap((column) =>
    testsOf(column.name, body, constants).flatMap((test) => {
      const [course, place = 0] = courseOf(column.values, test) ?? [];
      return course ? { column, test: test.text, course, place } : [];
    }),
  );
  const best = greatest(found, ({ course }) => -LIKELIEST.indexOf(course));
  const sizes = (call: RecordedCall): number[] =>
    call.values.map((value) => {
      const target = Snapshot.atStartOf(call).follow(value);
      return typeof value === 'string'
        ? value.length
        : target && 'cells' in target
          ? target.cells.length
          : NaN;
    });
  const [early = [], late = []] = [calls[0], calls.at(-1)].map((call) => call && sizes(call));
  const shrinks = late.some(
    (size, index) => size > 0 && size <= (early[index] ?? 0) - calls.length + 1,
  );
  const course = !hasTest(body) ? 'no-test' : (best?.course ?? (shrinks ? 'shrinks' : 'unknown'));

  const column = best?.column ?? steady[0];
  const place = best?.place ?? 0;
  const values = column?.values.slice(0, Math.max(SHOWN, place + 2)).map(numberText) ?? [];
  if (values.length > SHOWN + 3) values.splice(3, values.length - 7, '…');
  return {
    kind: 'runaway',
    call: calls[place < STEADY ? place : 0] ?? first,
    calls: calls.slice(0, 3),
    course,
    parameter: column && { name: column.name, values },
    test: best?.test,
  };
}

export function endlessIn(recording: Recording): Endless | undefined {
  const { ending } = recording;
  if (ending.kind !== 'limit' || ending.limit !== 'depth') return undefined;
  const stack = recording.cutOff();
  const calls =
    greatest(group(stack, ({ definition }) => definition).values(), ({ length }) => length) ?? [];
  if (calls.length < SHOWN) return undefined;
  const readBy = readingsIn(recording);
  const seen = new Map<string, RecordedCall>();
  for (const call of calls) {
    const read = readBy(call);
    const ancestor = read === undefined ? undefined : seen.get(read);
    if (ancestor)
      return {
        kind: 'no-progress',
        call,
        ancestor,
        hasNoBase: call.caller?.definition === call.definition && !hasTest(bodyOf(call)),
      };
    if (read !== undefined) seen.set(read, call);
  }
  return runawayOf(calls);
}
