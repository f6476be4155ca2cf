import {
  DOUBLE,
  FLOAT,
  INT,
  integer,
  isCharacter,
  isPrimitive,
  libraryType,
  LONG,
  NULL,
  type IntegerType,
  type NumberType,
  type Type,
} from './types';
import type { TypedValue, Value } from './values';

// Generics are erased in Java, so whatever a reference can hold has to know its own type.

export const BOOLEAN = integer('boolean', 1, false);
export const CHARACTER: IntegerType = { ...integer('char', 16, false), isCharacter: true };
export const STRING = libraryType('String');
export const OBJECT = libraryType('Object');

const UNBOXED: Readonly<Record<string, NumberType>> = {
  Boolean: BOOLEAN,
  Character: CHARACTER,
  Byte: integer('byte', 8),
  Short: integer('short', 16),
  Integer: INT,
  Long: LONG,
  Float: FLOAT,
  Double: DOUBLE,
};

export const BOXES = Object.entries(UNBOXED).map(([name, type]): NumberType => ({
  ...type,
  name,
  boxed: true,
}));

export const JAVA_NUMBERS = Object.fromEntries(
  [...Object.values(UNBOXED), ...BOXES].map((type) => [type.name, type]),
);

export const boxOf = (type: NumberType): NumberType =>
  BOXES.find(
    (box) =>
      box.kind === type.kind && box.bits === type.bits && isCharacter(box) === isCharacter(type),
  ) ?? type;

export const primitiveOf = (type: NumberType): NumberType => UNBOXED[type.name] ?? type;

/** An Integer is a plain number and a Long a plain bigint. The others need this. */
export class Box {
  constructor(
    readonly type: NumberType,
    readonly value: number,
  ) {}
}

/** Gives the function that boxes a value of a type. As in Java, equal small ones share a box. */
export function boxer(type: NumberType): (value: never) => Value {
  const box = boxOf(type);
  if (box.kind === 'real') return (value) => new Box(box, value);
  if (box.bits >= 32) return (value) => value;
  const shared = (SHARED[box.name] ??= []);
  return (value: number) => (shared[value] ??= new Box(box, value));
}

const SHARED: Record<string, Box[]> = {};

export const unboxed = (value: Value): Value => (value instanceof Box ? value.value : value);

const [INTEGER, BOXED_LONG] = [boxOf(INT), boxOf(LONG)];

export function runtimeTypeOf(value: Value | undefined): Type {
  if (typeof value === 'object') return value ? ((value as { type?: Type }).type ?? OBJECT) : NULL;
  return typeof value === 'string' ? STRING : typeof value === 'bigint' ? BOXED_LONG : INTEGER;
}

/** A value by what it really is, with a number out of its box. */
export function described({ type, value }: TypedValue): TypedValue {
  return isPrimitive(type)
    ? { type, value }
    : { type: runtimeTypeOf(value), value: unboxed(value) };
}

/** Tells an array or a library's object its type, unless it knows. */
export function tagged<V>(value: V, type: Type): V {
  if (typeof value === 'object' && value && (type.kind === 'array' || type.kind === 'library'))
    (value as { type?: Type }).type ??= type;
  return value;
}
