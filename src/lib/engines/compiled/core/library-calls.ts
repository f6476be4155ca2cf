import { sum } from 'd3';
import { conversion, convert, ownValue, present } from './conversions';
import type { Bindings, Entry } from './library';
import { unsupported, wrong } from './mistake';
import type { Scope, Typed } from './scope';
import { decayed, same, targetOf } from './types';
import { type Value } from './values';
import { filling, returning, type Receiver } from './calls';

type Getter = Typed['get'];

interface Match {
  readonly cost: number;
  bind(): Typed;
}

/** Learns what T, K or V stand for from the first argument that says. */
function inferred(
  { parameters }: Entry,
  given: readonly Typed[],
  known: Bindings,
  scope: Scope,
): Bindings {
  const bindings = { ...known };
  parameters.forEach((parameter, index) => {
    const [, container, name = '', suffix] =
      /^(?:(\w+)<)?([TKV])>?(\*|\[\])?&?$/.exec(parameter) ?? [];
    const { type } = given[index] ?? {};
    if (!name || !type) return;
    const whole = scope.isJava ? type : decayed(type);
    const found = container ? scope.world.library.itemOf(type) : suffix ? targetOf(type) : whole;
    if (found) bindings[name] ??= found;
  });
  return bindings;
}

export function matchEntry(
  entry: Entry,
  given: readonly Typed[],
  scope: Scope,
  line: number,
  { object, made }: Receiver,
): Match | undefined {
  const { library } = scope.world;
  const rest = entry.parameters.indexOf('...');
  if (rest < 0 ? given.length !== entry.parameters.length : given.length < rest) return undefined;
  const bindings = inferred(
    entry,
    given,
    library.bindingsOf(object?.type ?? made ?? { kind: 'void' }),
    scope,
  );

  const tagged = (value: Typed, get: Getter = value.get): Getter => {
    if (value.braces || value.type.kind === 'void') wrong('This has no value to give.', line);
    return (frame) => ({ type: value.type, value: get(frame) });
  };
  const ways = entry.parameters.map((parameter, index): [number, () => Getter] | undefined => {
    const value = given[index] as Typed;
    if (parameter === '...') {
      return [
        30,
        () => {
          const fill = filling(
            given.slice(index).map((each) => tagged(each)),
            0,
            scope.isJava,
          );
          return (frame) => fill(frame, []);
        },
      ];
    }
    if (parameter === 'any') return [30, () => tagged(value)];
    if (parameter === 'any&') return value.place && [30, () => tagged(value, value.place)];
    if (parameter === 'text') return [30, () => library.tables.textOf(value, scope)];
    const type = library.written(parameter, bindings);
    const isPlace = parameter.endsWith('&');
    const cost =
      type &&
      (isPlace
        ? value.place && same(value.type, type)
          ? 0
          : undefined
        : conversion(value, type, scope)?.cost);
    if (!type || cost === undefined) return undefined;
    // Only what is going to be kept needs to be copied.
    return [
      cost,
      () =>
        isPlace
          ? (value.place as Getter)
          : /^[TKV]$/.test(parameter)
            ? ownValue(value, type, scope)
            : convert(value, type, scope).get,
    ];
  });
  if (!ways.every((way) => way !== undefined)) return undefined;

  function bind(): Typed {
    const offset = object ? 1 : 0;
    const fill = filling(
      (ways as [number, () => Getter][]).map(([, getter]) => getter()),
      offset,
      scope.isJava || /^[io]stream/.test(entry.result),
    );
    const type =
      made ??
      library.written(entry.result, bindings) ??
      unsupported('a collection whose item type is not given', line);
    const native = entry.native as (...values: unknown[]) => Value;
    const use = { ...bindings, scope };
    return returning(type, entry.result.endsWith('&'), line, (frame) => {
      const result = native(...fill(frame, object ? [present(object.get(frame), scope)] : []), use);
      return typeof result === 'boolean' ? Number(result) : result;
    });
  }
  return { cost: sum(ways, ([cost]) => cost), bind };
}
