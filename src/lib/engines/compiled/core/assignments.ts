import { callEither } from './calls';
import { allOf, combined, continued, mapped, orDirect, type Code } from './code';
import { convert, isApproximate, ownValue, referenceTo } from './conversions';
import { deferred } from './deferred';
import { unsupported, wrong } from './errors';
import { assigned as assignedTo, isManaged } from './lifetimes';
import { placed } from './operation';
import { binary } from './operators';
import { overloaded } from './overloaded';
import type { Scope, TypedExpression } from './scope';
import { isNumber, same } from './types';
import {
  overwrite,
  placeOf,
  read,
  store,
  writable,
  type Cells,
  type Pointer,
  type Value,
} from './values';

function placeOfTarget(
  { place, readOnly, type, line }: TypedExpression,
  scope: Scope,
): Code<Pointer> {
  if (readOnly) wrong(`“${readOnly}” is a constant, and cannot be changed.`, line);
  if (type.kind === 'array' && !scope.isJava)
    wrong('An array cannot be assigned to as a whole.', line);
  if (!place && type.kind === 'class' && isApproximate(type))
    unsupported('assigning to this', line);
  return place ?? wrong('Only a variable can be given a value.', line);
}

/** A target that is checked only as it runs is checked then together with what is done to it. */
function lateChange(
  { deferred: late, line }: TypedExpression,
  source: TypedExpression,
  scope: Scope,
  change: (target: TypedExpression, source: TypedExpression) => TypedExpression,
): TypedExpression | undefined {
  return (
    late &&
    deferred([...late.parts, source], scope, line, (parts) =>
      change(late.build(parts.slice(0, -1)), parts.at(-1) as TypedExpression),
    )
  );
}

function managedAssignment(
  target: TypedExpression,
  source: TypedExpression,
  scope: Scope,
): TypedExpression {
  const { type, line } = target;
  const given = convert(source, type, scope);
  const moves = given.isMoved || !given.place;
  const places = allOf([
    given.place ?? referenceTo(given, type, scope),
    placeOfTarget(target, scope),
  ]);
  const run = continued(places, ([from, to]) =>
    assignedTo(to as Pointer, from as Pointer, type, moves, scope.symbols.machine),
  );
  return { ...placed(type, line, run), changes: true };
}

export function assignment(
  target: TypedExpression,
  source: TypedExpression,
  scope: Scope,
): TypedExpression {
  const entries = scope.symbols.library.members(target.type, '=');
  if (entries.length > 0 && isNumber(source.type))
    return callEither('=', { entries }, [source], scope, target.line, { object: target });
  const own =
    lateChange(target, source, scope, (a, b) => assignment(a, b, scope)) ??
    (same(source.type, target.type) ? undefined : overloaded('=', [target, source], scope));
  if (own) return own;
  if (scope.isCpp && isManaged(target.type)) return managedAssignment(target, source, scope);
  const [place, value] = [placeOfTarget(target, scope), ownValue(source, target.type, scope)];
  const { type, line } = target;
  if (scope.isJava)
    return {
      type,
      line,
      get: orDirect(combined(place, value, store), (frame) => store(place(frame), value(frame))),
    };
  // The right side comes first, but in C gcc makes a call that is all of it last.
  const isPlaceFirst =
    scope.symbols.library.language === 'c' && source.discarded && same(source.type, type);
  const assign = (pointer: Pointer, given: Value): Pointer => (
    overwrite(writable(pointer), given),
    pointer
  );
  const assigned = isPlaceFirst
    ? combined(place, value, assign)
    : orDirect(
        combined(value, place, (given, pointer) => assign(pointer, given)),
        (frame) => {
          const given = value(frame);
          return assign(place(frame), given);
        },
      );
  return { ...placed(type, line, assigned), changes: true };
}

/** `a += b`, `++a` and `a++`, which find their place only once. */
export function update(
  operator: string,
  target: TypedExpression,
  source: TypedExpression,
  scope: Scope,
  givesOld = false,
): TypedExpression {
  const { type, line } = target;
  const entries = scope.symbols.library.members(type, `${operator}=`);
  if (entries.length > 0)
    return callEither(`${operator}=`, { entries }, [source], scope, line, { object: target });
  const late = lateChange(target, source, scope, (a, b) => update(operator, a, b, scope, givesOld));
  if (late) return late;
  // An iterator is a class in C++, so `--all.end()` is allowed.
  const isTemporary = scope.isCpp && type.kind === 'pointer' && !target.place;
  const place = isTemporary ? mapped(target.get, placeOf) : placeOfTarget(target, scope);
  // Both are worked out before they are combined, so a call in between cannot disturb this.
  const held: Cells = [];
  const holding = (side: TypedExpression, index: number): TypedExpression => ({
    type: side.type,
    line,
    get: () => held[index] as Value,
  });
  const result = convert(
    binary(operator, holding(target, 0), holding(source, 1), scope),
    type,
    scope,
    true,
  ).get;

  const current = (pointer: Pointer): Value =>
    read(writable(pointer), 'The variable that this changes');
  function apply(pointer: Pointer, old: Value, given: Value, frame: Cells): Pointer {
    held[0] = old;
    held[1] = given;
    store(pointer, result(frame));
    return pointer;
  }
  const change = scope.isJava
    ? combined(
        mapped(place, (pointer) => ({ pointer, old: current(pointer) })),
        source.get,
        ({ pointer, old }, given, frame) => apply(pointer, old, given, frame),
      )
    : combined(source.get, place, (given, pointer, frame) =>
        apply(pointer, current(pointer), given, frame),
      );
  // Nothing can come between finding the place and reading it, so the languages' orders agree.
  const { constant } = source;
  const run =
    constant === undefined
      ? change
      : orDirect(change, (frame) => {
          const pointer = place(frame);
          return apply(pointer, current(pointer), constant, frame);
        });
  return givesOld
    ? { type, line, changes: true, get: mapped(run, () => held[0] as Value) }
    : { ...placed(type, line, run), changes: true, variable: target.variable };
}
