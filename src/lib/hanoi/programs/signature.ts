import { argumentKey, parametersOf, type Key } from './arguments';
import type { Peg } from '../tower';
import { greatest, group, mean, sum } from 'd3';
import { isReceiver } from '$lib/recording/events';
import { unquoted } from '$lib/recording/text';
import type { Recording } from '$lib/recording/recording';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { groupInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { MoveSearch } from './moves';
import { mentionsHanoi, namesACount, roleNamed } from './names';

/** The function that moves towers, as far as can be told without knowing which peg has which role. */
export interface Signature {
  readonly name: string;
  readonly count: string;
  /** Three parameters, or two where the spare is worked out. */
  readonly pegParameters: readonly string[];
  readonly pegs: readonly string[];
  /** -1 for a value that is no peg. */
  pegOf(value: Key | undefined): Peg;
  /** For each peg of the moves as they were read, its place in `pegs`. */
  readonly placeOf: readonly Peg[];
  /** Whether it is seen to pass its pegs on in other roles. */
  readonly shuffles: boolean;
}

const SAMPLE = 200;

export function countIn(call: RecordedCall, parameter: string): number {
  const key = argumentKey(call, parameter);
  return typeof key === 'string' ? Number(key) : NaN;
}

const valuesIn = (call: RecordedCall, parameters: readonly string[]): (Key | undefined)[] =>
  parameters.map((parameter) => argumentKey(call, parameter));

/** The parameters that may be pegs: all of one sort, texts or objects, and no more than three. */
function pegGroups(calls: readonly RecordedCall[], count: string): string[][] {
  const [first] = calls;
  if (!first) return [];
  const others = parametersOf(first).filter((name) => name !== count && !isReceiver(name));
  const varies = (name: string): boolean =>
    calls.some((call) => argumentKey(call, name) !== argumentKey(first, name));
  const fewValues = (name: string): boolean =>
    new Set(calls.map((call) => argumentKey(call, name))).size <= 4;
  return [
    ...group(
      others,
      (name) => `${typeof argumentKey(first, name)} ${isNaN(Number(argumentKey(first, name)))}`,
    ).values(),
  ]
    .map((names) =>
      names.length > 3
        ? names.filter((name) => fewValues(name) && (varies(name) || roleNamed(name)))
        : names,
    )
    .filter(({ length }) => length === 2 || length === 3);
}

/** Matches the values that the first call was given with the pegs that the moves name. */
function pegsFor(
  values: readonly Key[],
  recording: Recording,
  { found, onLists }: MoveSearch,
): Pick<Signature, 'pegs' | 'pegOf' | 'placeOf'> | undefined {
  const lists = onLists?.pegOfList ?? new Map<number, Peg>();
  const nameOf = (value: Key | undefined): string =>
    typeof value === 'number'
      ? (onLists?.pegs[lists.get(value) ?? -1] ?? `#${value}`)
      : unquoted(String(value));
  const fold = (name: string): string =>
    name.toLowerCase().replace(/^(peg|rod|tower|pole)\s*(?=.)/, '');
  const read = found?.pegs ?? [];
  const used = new Set(
    found?.runs.flatMap((moves) => moves.slice(0, SAMPLE).flatMap(({ from, to }) => [from, to])),
  );
  const own = [...new Set(values.map(nameOf))];
  const within = (names: readonly string[], name: string): Peg =>
    names.findIndex((other) => fold(other) === fold(name));
  const by = (
    keys: readonly string[],
    pegs = keys,
  ): Pick<Signature, 'pegs' | 'pegOf' | 'placeOf'> => ({
    pegs,
    pegOf: (value) => within(keys, nameOf(value)),
    placeOf: read.map((name) => within(pegs, name)),
  });

  if (read.length === 3 && own.every((name) => within(read, name) >= 0)) return by(read);
  if (own.length < 3) return undefined;
  const ordered = own.every((name) => /^.$|\d$/u.test(name)) ? own.toSorted() : own;
  const shown = ordered.map((name, peg) =>
    /^#|,/.test(name) || name === '' ? 'ABC'.charAt(peg) : name,
  );
  if ([...used].every((peg) => within(ordered, read[peg] ?? '') >= 0)) return by(ordered, shown);
  // Such as 0, 1 and 2 printed as A, B and C. Anything else could be the very mistake.
  const translated =
    read.length === 3 && (typeof values[0] === 'number' || own.every((name) => /^\d$/.test(name)));
  return translated && recording.output !== '' ? by(ordered, read) : undefined;
}

function signaturesOf(
  name: string,
  calls: readonly RecordedCall[],
  recording: Recording,
  search: MoveSearch,
): [Signature, number][] {
  const [first] = calls;
  if (!first) return [];
  const inner = calls.flatMap((call) =>
    call.caller?.name === name ? [[call, call.caller] as const] : [],
  );
  const share = (test: (call: RecordedCall, caller: RecordedCall) => boolean): number =>
    mean(inner, ([call, caller]) => Number(test(call, caller))) ?? 0;
  const isRecursive =
    inner.length > 0 ||
    recording.definitions.some((known) => known.name === name && known.recursive);
  // One whose calls are still to be written is known by its name.
  const isOutline =
    mentionsHanoi(name) && sum(search.found?.runs ?? [], ({ length }) => length) < 2;
  const counts = parametersOf(first).filter((parameter) =>
    Number.isInteger(countIn(first, parameter)),
  );

  return (isRecursive || isOutline ? counts : []).flatMap((count) =>
    pegGroups(calls, count).flatMap((pegParameters): [Signature, number][] => {
      const values = valuesIn(first, pegParameters) as Key[];
      const pegs = pegsFor(values, recording, search);
      if (!pegs) return [];
      const falls = share((call, caller) => countIn(call, count) === countIn(caller, count) - 1);
      const staysOnPegs = share((call) =>
        valuesIn(call, pegParameters).every((value) => pegs.pegOf(value) >= 0),
      );
      const reorders = share(
        (call, caller) =>
          `${valuesIn(call, pegParameters)}` !== `${valuesIn(caller, pegParameters)}`,
      );
      const shuffles = staysOnPegs === 1 && reorders > 0;
      const named = Number(namesACount(count)) - Number(roleNamed(count) !== undefined);
      const score =
        2 * falls +
        staysOnPegs +
        named +
        pegParameters.length / 10 +
        Number(typeof values[0] === 'string') / 20;
      return [[{ name, count, pegParameters, shuffles, ...pegs }, score]];
    }),
  );
}

export async function findSignature(
  recording: Recording,
  search: MoveSearch,
): Promise<Signature | undefined> {
  const samples = await groupInSlices(recording.calls.slice(1), ({ name }) => name, SAMPLE);
  const scored: [Signature, number][] = [];
  for (const [name, calls] of samples) {
    await yieldToBrowser();
    scored.push(...signaturesOf(name, calls, recording, search));
  }
  return greatest(scored, ([, score]) => score)?.[0];
}

/** Whether some function has two parameters that keep to three values, as pegs do. */
export function passesPegs({ calls }: Recording): boolean {
  const inner = calls.slice(0, SAMPLE).filter(({ name, caller }) => name === caller?.name);
  return [...group(inner, ({ name }) => name).values()].some((alike) => {
    const [first] = alike as [RecordedCall];
    const columns = parametersOf(first).map(
      (parameter) =>
        new Set([first.caller ?? first, ...alike].map((call) => argumentKey(call, parameter))),
    );
    const few = columns.filter(({ size }) => size <= 3);
    return columns.length >= 3 && few.length >= 2 && few.some(({ size }) => size > 1);
  });
}
