import { placed } from './access';
import { callEither } from './calls';
import { convert, ownValue } from './conversions';
import { wrong } from './mistake';
import type { Scope, Typed } from './scope';
import { isNumber, same } from './types';
import { overwrite, read, writable, type Cells, type Pointer, type Value } from './values';
import { binary } from './operators';

function placeOfTarget(
  { place, readOnly, type, line }: Typed,
  scope: Scope,
): (frame: Cells) => Pointer {
  if (readOnly) wrong(`“${readOnly}” is a constant, and cannot be changed.`, line);
  if (type.kind === 'array' && !scope.isJava)
    wrong('An array cannot be assigned to as a whole.', line);
  return place ?? wrong('Only a variable can be given a value.', line);
}

export function assignment(target: Typed, source: Typed, scope: Scope): Typed {
  const entries = scope.world.library.members(target.type, '=');
  if (entries.length > 0 && isNumber(source.type))
    return callEither('=', [], entries, [source], scope, target.line, { object: target });
  const [place, value] = [placeOfTarget(target, scope), ownValue(source, target.type, scope)];
  const { type, line } = target;
  if (scope.isJava) {
    return {
      type,
      line,
      get(frame) {
        const { cells, index } = place(frame);
        return (cells[index] = value(frame));
      },
    };
  }
  // The right side comes first, but in C gcc makes a call that is all of it last.
  const isPlaceFirst =
    scope.world.library.language === 'c' && source.discarded && same(source.type, type);
  const assigned = placed(type, line, (frame) => {
    const early = isPlaceFirst ? place(frame) : undefined;
    const given = value(frame);
    const pointer = early ?? place(frame);
    overwrite(writable(pointer), given);
    return pointer;
  });
  return { ...assigned, changes: true };
}

/** `a += b`, `++a` and `a++`, which find their place only once. */
export function update(
  operator: string,
  target: Typed,
  source: Typed,
  scope: Scope,
  givesOld = false,
): Typed {
  const { type, line } = target;
  const entries = scope.world.library.members(type, `${operator}=`);
  if (entries.length > 0)
    return callEither(`${operator}=`, [], entries, [source], scope, line, { object: target });
  const place = placeOfTarget(target, scope);
  // Both are worked out before they are combined, so a call in between cannot disturb this.
  const held: Cells = [];
  const holding = (side: Typed, index: number): Typed => ({
    type: side.type,
    line,
    get: () => held[index] as Value,
  });
  const combined = convert(
    binary(operator, holding(target, 0), holding(source, 1), scope),
    type,
    scope,
    true,
  ).get;

  let old: Value = null;
  function change(frame: Cells): Pointer {
    const early = scope.isJava ? undefined : source.get(frame);
    const pointer = writable(place(frame));
    const before = read(pointer, 'The variable that this changes');
    held[1] = scope.isJava ? source.get(frame) : early;
    held[0] = old = before;
    pointer.cells[pointer.index] = combined(frame);
    return pointer;
  }
  return givesOld
    ? { type, line, changes: true, get: (frame) => (change(frame), old) }
    : { ...placed(type, line, change), changes: true, variable: target.variable };
}
