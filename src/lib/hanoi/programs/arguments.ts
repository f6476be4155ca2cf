import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedObject } from '$lib/recording/recorded-object';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf, unquoted } from '$lib/recording/text';
import { pairsIn, type Value } from '$lib/recording/values';

/** What a value may name a peg or a count by: its text, or the number of an object that may be a peg. */
export type Key = string | number;

const MAX_ITEMS_SEARCHED = 30;
const NAME_FIELD = /name|label|^id$/;

/** An object around one list counts as that list, as a home-made stack does. */
export function containerOf(value: Value, snapshot: Snapshot): RecordedObject | undefined {
  const { recording, time } = snapshot;
  const isText = (held: Value): boolean => snapshot.follow(held, 1)?.kind === 'string';
  const object = recording.objectOf(value);
  if (!object || isText(value)) return undefined;
  if (object.kind !== 'record') return object;
  const lists = object
    .cellsAt(time)
    .filter((cell) => recording.objectOf(cell)?.kind === 'list' && !isText(cell));
  return lists.length === 1 ? recording.objectOf(lists[0]) : object;
}

export function keyOf(value: Value, snapshot: Snapshot): Key {
  if (typeof value === 'number') return `${value}`;
  return containerOf(value, snapshot)?.number ?? textOf(value, snapshot);
}

export function argumentKey(call: RecordedCall, parameter: string): Key | undefined {
  const value = call.argument(parameter);
  return value === undefined ? undefined : keyOf(value, Snapshot.atStartOf(call));
}

/** An object's own `this` is left out, since no call passes it by name. */
export const parametersOf = ({ definition }: RecordedCall): string[] =>
  definition.parameters.flatMap(({ name }) => (name === 'this' ? [] : [name]));

/** What the program calls a list: its variable, or its key in whatever holds it. */
export function nameOfList(list: number, call: RecordedCall, time: number): string {
  const { recording } = call;
  const snapshot = new Snapshot(recording, time);
  const nameIn = (value: Value): string => unquoted(textOf(value, snapshot));
  function partsOf(value: Value): [Value, Value][] {
    const { kind } = recording.objectOf(value) ?? {};
    const cells = recording.objectOf(value)?.cellsAt(time, 2 * MAX_ITEMS_SEARCHED) ?? [];
    return kind === 'map' || kind === 'record' ? pairsIn(cells) : [...cells.entries()];
  }

  const stack: RecordedCall[] = [];
  for (let frame: RecordedCall | undefined = call; frame; frame = frame.caller)
    stack.unshift(frame);
  let level: [Value, Value][] = stack.slice(0, 4).flatMap((frame) => frame.variablesAt(time));
  for (let depth = 0; depth < 3; depth++) {
    const [name, holder] = level.find(([, value]) => keyOf(value, snapshot) === list) ?? [];
    if (name !== undefined && holder !== undefined) {
      const fields = recording.objectOf(holder)?.kind === 'record' ? partsOf(holder) : [];
      const [, own = name] = fields.find(([field]) => NAME_FIELD.test(String(field))) ?? [];
      return nameIn(own);
    }
    level = level.flatMap(([, value]) => partsOf(value));
  }
  return '';
}
