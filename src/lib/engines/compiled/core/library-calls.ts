import { sum } from 'd3';
import { argumentsOf, resultOf, type CallOptions, type Match } from './arguments';
import { mayConstruct } from './blanks';
import { boxOf, tagged } from './boxes';
import { continued, mapped, runSteps, type Steps } from './code';
import { conversion, convert, isReferable, nonNull, ownValue } from './conversions';
import { unsupported, wrong } from './errors';
import type { Bindings, Overload } from './library';
import type { Scope, TypedExpression } from './scope';
import { JAVA } from './syntax';
import {
  decayed,
  FLOAT,
  isNumber,
  nameOf,
  parametersOf,
  same,
  targetOf,
  UNKNOWN,
  type Type,
} from './types';
import type { Value } from './values';

type Getter = TypedExpression['get'];

const isGenerator = (native: object): boolean =>
  Reflect.get(native, Symbol.toStringTag) === 'GeneratorFunction';

/** Whether it can be compared and copied without asking the program how. */
export const isPlain = (type: Type): boolean =>
  isNumber(type) ||
  type.kind === 'constant' ||
  (type.kind === 'library' && type.parameters.every(isPlain));

/** Learns what T, K or V stand for from the first argument that says. */
function inferred(
  { parameters }: Overload,
  given: readonly TypedExpression[],
  known: Bindings,
  scope: Scope,
): Bindings {
  const bindings = { ...known };
  parameters.forEach((parameter, index) => {
    const [, container, name = '', suffix] =
      /^(?:const )?(?:(\w+)<)?([TKVP])(?:, \w)?>?(\*|\[\])?&?$/.exec(parameter) ?? [];
    const { type } = given[index] ?? {};
    if (!name || !type || type.kind === 'braces') return;
    const whole = scope.isJava ? (isNumber(type) ? boxOf(type) : type) : decayed(type);
    const found = container ? parametersOf(type)[0] : suffix ? targetOf(type) : whole;
    if (found && found.kind !== 'null' && (name !== 'P' || isPlain(found)))
      bindings[name] ??= found;
  });
  return scope.isJava ? { T: UNKNOWN, K: UNKNOWN, V: UNKNOWN, ...bindings } : bindings;
}

export function matchEntry(
  entry: Overload,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  { object, made, parameters: written }: CallOptions,
): Match | undefined {
  const { library } = scope.symbols;
  const rest = entry.parameters.indexOf('...');
  if (rest < 0 ? given.length !== entry.parameters.length : given.length < rest) return undefined;
  const [first] = written ?? [];
  const known = {
    ...(first && { T: first, P: first }),
    ...library.bindingsOf(object?.type ?? made ?? { kind: 'void' }),
  };
  const bindings = inferred(entry, given, known, scope);
  const withType = (value: TypedExpression, get: Getter = value.get): Getter => {
    if (value.braces || value.type.kind === 'void') wrong('This has no value to give.', line);
    return mapped(get, (found) => ({ type: value.type, value: found }));
  };

  const ways = entry.parameters.map((parameter, index): [number, () => Getter] | undefined => {
    const value = given[index] as TypedExpression;
    if (parameter === '...')
      return [
        60,
        () =>
          argumentsOf(
            undefined,
            given.slice(index).map((each) => withType(each)),
            scope.isJava,
          ),
      ];
    if (value.lambda && /^(any|text)$/.test(parameter)) return undefined;
    if (parameter === 'only float')
      return same(value.type, FLOAT) ? [0, () => value.get] : undefined;
    if (parameter === 'any') return [35, () => withType(value)];
    if (parameter === 'any&') return value.place && [35, () => withType(value, value.place)];
    if (parameter === 'text') return [35, () => library.tables.textOf(value, scope)];
    const type =
      parameter === 'Comparator<T>' || parameter === 'Comparator<K>'
        ? scope.resolve({
            kind: 'named',
            name: 'Comparator',
            within: JAVA,
            line,
            parameters: [{ kind: 'resolved', type: bindings[parameter.charAt(11)] ?? UNKNOWN }],
          })
        : library.written(parameter, bindings);
    if (!type) return undefined;
    if (parameter.endsWith('&'))
      return isReferable(value, type, scope) ? [0, () => value.place as Getter] : undefined;
    const cost = conversion(value, type, scope)?.cost;
    // Only what is going to be kept needs to be copied.
    const isKept = /^([TKVPC]|pair<K, V>)$/.test(parameter);
    return cost === undefined
      ? undefined
      : [cost, () => (isKept ? ownValue(value, type, scope) : convert(value, type, scope).get)];
  });
  if (!ways.every((way) => way !== undefined)) return undefined;

  function bind(): TypedExpression {
    const values = argumentsOf(
      object && mapped(object.get, (self) => nonNull(self, scope)),
      (ways as [number, () => Getter][]).map(([, getter]) => getter()),
      scope.isJava || /^[io]stream/.test(entry.result),
    );
    const type =
      made ??
      library.written(entry.result, bindings) ??
      unsupported('a collection whose item type is not given', line);
    const native = entry.native as (...values: unknown[]) => Value;
    const context = { ...bindings, scope };
    const call = mapped(values, (found) => {
      const result = native(...found, context);
      return typeof result === 'boolean' ? Number(result) : result;
    });
    // C++'s library calls only constructors, and a loop runs faster if it is known to call nothing.
    const mayCall = (): boolean =>
      scope.isJava || Object.values(bindings).some((bound) => mayConstruct(bound, scope));
    const run = !isGenerator(native)
      ? call
      : mayCall()
        ? continued(call, (steps) => steps as Steps<Value>)
        : mapped(call, (steps) => runSteps(steps as Steps<Value>));
    const isNew =
      scope.isJava &&
      !/^[TKV?]$/.test(entry.result) &&
      (type.kind === 'array' || type.kind === 'library');
    const isText = nameOf(type).startsWith('String');
    const counted = (value: Value): Value => {
      if (isText)
        for (const each of [value].flat())
          if (typeof each === 'string') scope.symbols.machine.heap.text(each);
      return value;
    };
    return resultOf(
      type,
      entry.result.endsWith('&'),
      line,
      isNew ? mapped(run, (value) => tagged(counted(value), type)) : run,
      scope,
    );
  }
  return { cost: sum(ways, ([cost]) => cost), bind };
}
