import { sum } from 'd3';
import { argumentsOf, resultOf, type CallOptions } from './arguments';
import { mayConstruct } from './blanks';
import { mapped, runSteps, stepwise, type Steps } from './code';
import { conversion, convert, ownValue, nonNull } from './conversions';
import type { Bindings, Overload } from './library';
import { unsupported, wrong } from './errors';
import type { Scope, TypedExpression } from './scope';
import { decayed, same, targetOf } from './types';
import { type Value } from './values';

type Getter = TypedExpression['get'];

interface Match {
  readonly cost: number;
  bind(): TypedExpression;
}

const isGenerator = (native: object): boolean =>
  Reflect.get(native, Symbol.toStringTag) === 'GeneratorFunction';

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
      /^(?:(\w+)<)?([TKV])>?(\*|\[\])?&?$/.exec(parameter) ?? [];
    const { type } = given[index] ?? {};
    if (!name || !type) return;
    const whole = scope.isJava ? type : decayed(type);
    const found = container ? scope.symbols.library.itemOf(type) : suffix ? targetOf(type) : whole;
    if (found) bindings[name] ??= found;
  });
  return bindings;
}

export function matchEntry(
  entry: Overload,
  given: readonly TypedExpression[],
  scope: Scope,
  line: number,
  { object, made }: CallOptions,
): Match | undefined {
  const { library } = scope.symbols;
  const rest = entry.parameters.indexOf('...');
  if (rest < 0 ? given.length !== entry.parameters.length : given.length < rest) return undefined;
  const bindings = inferred(
    entry,
    given,
    library.bindingsOf(object?.type ?? made ?? { kind: 'void' }),
    scope,
  );

  const withType = (value: TypedExpression, get: Getter = value.get): Getter => {
    if (value.braces || value.type.kind === 'void') wrong('This has no value to give.', line);
    return mapped(get, (found) => ({ type: value.type, value: found }));
  };
  const ways = entry.parameters.map((parameter, index): [number, () => Getter] | undefined => {
    const value = given[index] as TypedExpression;
    if (parameter === '...') {
      const others = (): Getter[] => given.slice(index).map((each) => withType(each));
      return [30, () => argumentsOf(undefined, others(), scope.isJava)];
    }
    if (parameter === 'any') return [30, () => withType(value)];
    if (parameter === 'any&') return value.place && [30, () => withType(value, value.place)];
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
      : !mayCall()
        ? mapped(call, (steps) => runSteps(steps as Steps<Value>))
        : stepwise(function* (frame) {
            const steps = call.steps ? yield* call.steps(frame) : call(frame);
            return yield* steps as Steps<Value>;
          });
    return resultOf(type, entry.result.endsWith('&'), line, run);
  }
  return { cost: sum(ways, ([cost]) => cost), bind };
}
