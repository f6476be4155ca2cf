import { mapped, runSteps, stepsOf, stepwise, type Code, type Steps } from './code';
import { wrong } from './errors';
import { Thrown, type Lifetime, type Machine } from './machine';
import { placed } from './operation';
import type { Routine } from './routine';
import { routinesIn, versionsOf } from './routines';
import type { Scope, TypedExpression } from './scope';
import { CONSTRUCTOR, DESTRUCTOR } from './syntax';
import {
  cellTypeOf,
  isLibrary,
  isTuple,
  lineageOf,
  same,
  type ClassType,
  type Type,
} from './types';
import {
  copied,
  likened,
  overwrite,
  placeOf,
  splice,
  store,
  type Cells,
  type Pointer,
  type Value,
} from './values';

// What C++ does unasked when a value is copied, moved, assigned or destroyed.

type Held = Value | undefined;

/** The constructor or `operator=` that takes one of the class itself. */
function specialMember(type: ClassType, name: string, moves: boolean): Routine | undefined {
  const all = routinesIn(type, name).filter(
    ({ parameters }) => parameters.length === 1 && same(parameters[0]?.type ?? type, type),
  );
  const isMove = ({ declaration }: Routine): boolean =>
    declaration.parameters.some(
      ({ type: written }) => written.kind === 'reference' && written.isRvalue,
    );
  return (moves ? all.find(isMove) : undefined) ?? all.find((routine) => !isMove(routine));
}

const managed = new WeakMap<Type, boolean>();

/** Whether copying or destroying one does more than meets the eye. */
export function isManaged(type: Type, open: readonly Type[] = []): boolean {
  const inner = (part: Type): boolean => !open.includes(part) && isManaged(part, [...open, type]);
  if (type.kind === 'pointer') return type.owns === 'unique' || type.owns === 'shared';
  if (type.kind === 'array') return inner(type.of);
  if (type.kind === 'library') return /^[a-z]/.test(type.name) && type.parameters.some(inner);
  if (type.kind !== 'class' || !type.space.own(type.name)?.type) return false;
  const found =
    managed.get(type) ??
    (routinesIn(type, DESTRUCTOR).length > 0 ||
      [CONSTRUCTOR, 'operator='].some((name) => specialMember(type, name, true)) ||
      type.bases.some(inner) ||
      type.fields.some((field) => !field.isReference && inner(field.type)));
  if (open.length === 0) managed.set(type, found);
  return found;
}

const ownFields = (type: ClassType): number[] =>
  [...type.fields.keys()].slice(type.bases[0]?.fields.length ?? 0);

export function* destroyed(value: Held, type: Type, machine: Machine): Steps<void> {
  if (!value || !isManaged(type)) return;
  if (type.kind === 'pointer') {
    const { cells } = value as Pointer;
    cells.owners = (cells.owners ?? 1) - 1;
    if (cells.owners <= 0)
      yield deleted(value as Pointer, type.to, machine, type.owns === 'shared');
    return;
  }
  const cells = value as Cells;
  if (type.kind !== 'class') {
    const indexes = [...cells.keys()];
    const isFromLast =
      type.kind !== 'library' || isTuple(type) || /^(array|(multi)?(map|set))$/.test(type.name);
    for (const index of isFromLast ? indexes.reverse() : indexes)
      yield destroyed(cells[index], cellTypeOf(type, index), machine);
    return;
  }
  const [own] = routinesIn(type, DESTRUCTOR);
  if (cells.type) cells.type = type;
  if (own) yield* machine.invoke(own, [cells]);
  for (const index of ownFields(type).reverse())
    if (!type.fields[index]?.isReference)
      yield destroyed(cells[index], cellTypeOf(type, index), machine);
  for (const base of type.bases.toReversed()) yield destroyed(cells, base, machine);
}

/** Pointers to what has been freed remain, and must not lead to its old values. */
function wipe(cells: Cells): void {
  for (const item of cells) if (Array.isArray(item)) wipe(item);
  const isContainer = cells.shownAs?.kind === 'library' && !isLibrary(cells.shownAs, 'pair');
  if (cells.watcher) splice(cells, 0, cells.length, isContainer ? [] : cells.map(() => undefined));
}

function blockOf({ cells, index }: Pointer): Cells {
  if (cells.heap === 'freed') wrong('This memory has been freed already.');
  return cells.heap && index === 0
    ? cells
    : wrong('Only what came from malloc or new can be freed.');
}

export function release(pointer: Pointer | null): null {
  if (!pointer) return null;
  const cells = blockOf(pointer);
  wipe(cells);
  cells.heap = 'freed';
  cells.length = 0;
  return null;
}

/** A `shared_ptr` remembers the class that it was made with, and so needs no virtual destructor. */
export function* deleted(
  pointer: Pointer | null,
  type: Type,
  machine: Machine,
  knowsClass = false,
): Steps<null> {
  const cells = pointer ? blockOf(pointer) : [];
  const own = (type.kind === 'class' && (cells[0] as Cells | undefined)?.type) || type;
  if (type.kind === 'class' && !knowsClass && !same(own, type) && isManaged(own)) {
    const [destructor] = lineageOf(type).flatMap((each) => routinesIn(each, DESTRUCTOR));
    if (
      !destructor ||
      !versionsOf(destructor, type).some(({ declaration }) => declaration.isVirtual)
    )
      wrong(
        `This deletes a derived object through a pointer to ${type.name}, whose destructor is not virtual.`,
      );
  }
  yield destroyed(cells, { kind: 'array', of: own }, machine);
  return release(pointer);
}

export function* copyOf(place: Pointer, type: Type, moves: boolean, machine: Machine): Steps<Held> {
  const value = place.cells[place.index];
  if (!value || !isManaged(type)) return sliced(copied(value), type);
  if (type.kind === 'pointer') {
    const { cells } = value as Pointer;
    if (moves) store(place, null);
    else if (type.owns === 'unique')
      wrong('A unique_ptr cannot be copied. Move it with std::move, or pass it by reference.');
    else cells.owners = (cells.owners ?? 0) + 1;
    return value;
  }
  const cells = value as Cells;
  if (type.kind === 'library' && moves && !isTuple(type)) return emptied(cells);
  const constructor = type.kind === 'class' && specialMember(type, CONSTRUCTOR, moves);
  const copy: Cells = [];
  if (constructor) {
    yield* machine.invoke(constructor, [
      Object.assign(copy, { length: type.fields.length }).fill(undefined),
      place,
    ]);
    return copy;
  }
  const base = type.kind === 'class' ? type.bases[0] : undefined;
  if (base) copy.push(...((yield copyOf(place, base, moves, machine)) as Cells));
  for (const index of type.kind === 'class' ? ownFields(type) : cells.keys()) {
    const isReference = type.kind === 'class' && type.fields[index]?.isReference;
    copy.push(
      isReference
        ? cells[index]
        : ((yield copyOf({ cells, index }, cellTypeOf(type, index), moves, machine)) as Held),
    );
  }
  return sliced(likened(copy, cells), type);
}

/** Takes a container's items away, as moving it does. */
export function emptied(cells: Cells): Cells {
  const taken = likened([...cells], cells);
  if (cells.table) cells.table.remove(cells, 0, cells.length);
  else splice(cells, 0, cells.length);
  return taken;
}

/** A copy that is made as a base class keeps only that part. */
export function sliced<V extends Held>(copy: V, type: Type): V {
  if (type.kind === 'class' && (copy as Cells | undefined)?.type)
    Object.assign(copy as Cells, { type, length: type.fields.length });
  return copy;
}

export function* assigned(
  target: Pointer,
  source: Pointer,
  type: Type,
  moves: boolean,
  machine: Machine,
): Steps<Pointer> {
  const [old, given] = [target, source].map(({ cells, index }) => cells[index]) as [Cells, Cells];
  const own = type.kind === 'class' && specialMember(type, 'operator=', moves);
  if (own) {
    const byValue = !own.parameters[0]?.isReference;
    const frame = [old, byValue ? yield* copyOf(source, type, moves, machine) : source];
    yield* machine.invoke(own, frame);
    if (byValue) yield* destroyed(frame[1], type, machine);
  } else if (isManaged(type) && (type.kind === 'class' || type.kind === 'array' || isTuple(type))) {
    if (type.kind === 'class' && type.bases[0])
      yield assigned(target, source, type.bases[0], moves, machine);
    for (const index of type.kind === 'class' ? ownFields(type) : old.keys())
      yield assigned(
        { cells: old, index },
        { cells: given, index },
        cellTypeOf(type, index),
        moves,
        machine,
      );
  } else {
    const [fresh, gone] = [
      yield* copyOf(source, type, moves, machine),
      isManaged(type) ? copied(old) : undefined,
    ];
    overwrite(target, fresh);
    yield* destroyed(gone, type, machine);
  }
  return target;
}

/** For the library's containers, which may call the program here without being generators. */
export const copyItem = <V extends Held>(value: V, type: Type, { symbols }: Scope): V =>
  isManaged(type)
    ? (runSteps(copyOf(placeOf(value), type, false, symbols.machine)) as V)
    : copied(value);

export function dropItems(items: Cells, type: Type, { symbols }: Scope): void {
  if (isManaged(type)) for (const item of items) runSteps(destroyed(item, type, symbols.machine));
}

/** A value that has just been made. It is destroyed when its statement ends, unless something takes it over. */
export function temporary(typed: TypedExpression, scope: Scope): TypedExpression {
  const { type, line, get } = typed;
  if (!scope.isCpp || !isManaged(type)) return typed;
  scope.routine.lifetimes++;
  const place = mapped(get, (value) => {
    const made = placeOf(value);
    scope.symbols.machine.lifetimes.push({ place: made, type });
    return made;
  });
  return { ...placed(type, line, place), isMoved: true, fresh: get };
}

function* ended(lifetimes: Lifetime[], kept: number, machine: Machine): Steps<void> {
  const { result } = machine;
  while (lifetimes.length > kept) {
    const { place, type } = lifetimes.pop() as Lifetime;
    yield destroyed(place.cells[place.index], type, machine);
  }
  machine.result = result;
}

/** Checks a block or a whole expression, and has whatever it makes destroyed at its end. */
export function ending<R>({ routine, symbols: { machine } }: Scope, check: () => Code<R>): Code<R> {
  const before = routine.lifetimes;
  const code = check();
  if (routine.lifetimes === before) return code;
  return stepwise(function* (frame) {
    const kept = machine.lifetimes.length;
    try {
      const outcome = yield* stepsOf(code, frame);
      if (machine.lifetimes.length > kept) yield* ended(machine.lifetimes, kept, machine);
      return outcome;
    } catch (error) {
      if (error instanceof Thrown) yield* ended(machine.lifetimes, kept, machine);
      throw error;
    }
  });
}

/** Has a finished part of an object destroyed, should the rest of its constructor throw. */
export function madePart<R>(
  code: Code<R>,
  type: Type,
  placeIn: (frame: Cells) => Pointer,
  scope: Scope,
): Code<R> {
  if (!scope.isCpp || !isManaged(type)) return code;
  return mapped(code, (result, frame) => {
    scope.symbols.machine.lifetimes.push({ place: placeIn(frame), type });
    return result;
  });
}

/** Makes an object or an array. If that throws, the parts that were finished are destroyed. */
export function* allOrNothing<R>(steps: Steps<R>, machine: Machine): Steps<R> {
  const kept = machine.lifetimes.length;
  try {
    const outcome = yield* steps;
    machine.lifetimes.length = kept;
    return outcome;
  } catch (error) {
    if (error instanceof Thrown) yield* ended(machine.lifetimes, kept, machine);
    throw error;
  }
}

export const endingProgram = <R>(code: Code<R>, { symbols: { machine } }: Scope): Code<R> =>
  stepwise(function* (frame) {
    const outcome = yield* stepsOf(code, frame);
    yield* ended(machine.lasting, 0, machine);
    return outcome;
  });
