export interface IntegerType {
  readonly kind: 'integer';
  readonly name: string;
  /** 1 for a truth value. Values of 64 bits or more are bigints, and the others numbers. */
  readonly bits: 1 | 8 | 16 | 32 | 64 | 128;
  readonly signed: boolean;
  readonly isCharacter?: boolean;
  readonly isEnum?: boolean;
  /** An enum with no negative member, which as a bit-field has no sign. */
  readonly isNatural?: boolean;
  /** A bit-field keeps this many bits of the type that it is declared with. */
  readonly bitField?: { readonly width: number; readonly of: IntegerType };
  /** Java's Integer and its like, which may be null. */
  readonly boxed?: boolean;
}

export interface RealType {
  readonly kind: 'real';
  readonly name: string;
  readonly bits: 32 | 64;
  readonly boxed?: boolean;
}

export interface Slot {
  readonly type: Type;
  readonly isReference?: boolean;
}

export interface Field extends Slot {
  readonly name: string;
}

/** A struct, class or interface that is written in the language itself. space.ts adds how it is declared. */
export interface ClassType {
  readonly kind: 'class';
  readonly name: string;
  readonly id: number;

  /** Its base's come first. */
  readonly fields: Field[];
  /** Only the first may have fields. */
  readonly bases: ClassType[];

  /** A template's arguments, or Java's. */
  readonly parameters: readonly Type[];
  /** In Java `Node<String>` is a view of this, which has its own variables for parameters. */
  readonly erased: ClassType;

  /** The class of the object that each of its own was made inside. */
  readonly outer?: ClassType;
  /** Declares its members, unless that has been done. */
  complete(): void;
}

export interface FunctionType {
  readonly kind: 'function';
  readonly result: Slot;
  readonly parameters: readonly Slot[];
  readonly isPointer?: boolean;
}

export type NumberType = IntegerType | RealType;

export type Type =
  | NumberType
  | ClassType
  | FunctionType
  /** An `unknown` Java value is checked when the run gets to it, by the type that it then has. */
  | { readonly kind: 'void' | 'null' | 'braces' | 'lambda' | 'unknown' }
  | { readonly kind: 'pointer'; readonly to: Type; readonly owns?: 'unique' | 'shared' | 'weak' }
  /** An erased one is Java's `T[]` seen from outside, which may really be an `Object[]`. */
  | {
      readonly kind: 'array';
      readonly of: Type;
      readonly length?: number;
      readonly isErased?: boolean;
    }
  | { readonly kind: 'library'; readonly name: string; readonly parameters: readonly Type[] }
  /** Java's `T`. */
  | { readonly kind: 'variable'; readonly name: string; bound?: Type }
  /** A template's argument that is a number. */
  | { readonly kind: 'constant'; readonly name: string };

export const integer = (name: string, bits: IntegerType['bits'], signed = true): IntegerType => ({
  kind: 'integer',
  name,
  bits,
  signed,
});

export const VOID: Type = { kind: 'void' };
export const NULL: Type = { kind: 'null' };
export const UNKNOWN: Type = { kind: 'unknown' };
export const BOOL = integer('bool', 1, false);
export const CHAR: IntegerType = { ...integer('char', 8), isCharacter: true };
export const INT = integer('int', 32);
export const UNSIGNED = integer('unsigned', 32, false);
export const LONG = integer('long', 64);
export const UNSIGNED_LONG = integer('unsigned long', 64, false);
export const INT128 = integer('__int128', 128);
export const UNSIGNED_INT128 = integer('unsigned __int128', 128, false);
export const FLOAT: RealType = { kind: 'real', name: 'float', bits: 32 };
export const DOUBLE: RealType = { kind: 'real', name: 'double', bits: 64 };

export const pointerTo = (to: Type): Type => ({ kind: 'pointer', to });

export const libraryType = (name: string, ...parameters: Type[]): Type => ({
  kind: 'library',
  name,
  parameters,
});

export const isNumber = (type: Type): type is NumberType =>
  type.kind === 'integer' || type.kind === 'real';

/** A number that is in no Java box. */
export const isPrimitive = (type: Type): boolean => isNumber(type) && !type.boxed;
export const isTruth = (type: Type): boolean => type.kind === 'integer' && type.bits === 1;

export const isCharacter = (type: Type | undefined): boolean =>
  type?.kind === 'integer' && !!type.isCharacter;

export const isLibrary = (type: Type, name: string): boolean =>
  type.kind === 'library' && type.name === name;

/** What a pointer points to, or an array holds. */
export const targetOf = (type: Type): Type | undefined =>
  type.kind === 'pointer' ? type.to : type.kind === 'array' ? type.of : undefined;

/** In C an array that is used as a value is a pointer to its first item. */
export const decayed = (type: Type): Type =>
  type.kind === 'array' ? pointerTo(type.of) : (bitFieldIn(type)?.of ?? type);

export const bitFieldIn = (type: Type): IntegerType['bitField'] =>
  type.kind === 'integer' ? type.bitField : undefined;

export const parametersOf = (type: Type): readonly Type[] =>
  type.kind === 'library' || type.kind === 'class' ? type.parameters : [];

/** The type of one cell of a container, a pair or a tuple. */
export function cellTypeOf(type: Type, index: number): Type {
  const [first = VOID, second = VOID] = parametersOf(type);
  if (type.kind === 'class') return type.fields[index]?.type ?? VOID;
  if (type.kind !== 'library') return targetOf(type) ?? VOID;
  if (/map$/i.test(type.name)) return libraryType('pair', first, second);
  return isTuple(type) ? (type.parameters[index] ?? VOID) : first;
}

export const isTuple = (type: Type): boolean =>
  type.kind === 'library' && /^(pair|tuple|Entry)$/.test(type.name);

/** A class, and then all that it comes from. Its superclasses stand before their interfaces. */
export function lineageOf(type: ClassType): ClassType[] {
  const all = new Set([type.erased]);
  for (const { bases } of all) for (const base of bases) all.add(base.erased);
  const rank = ({ declaration }: ClassType): number => Number(declaration.sort === 'interface');
  return [...all].sort((a, b) => rank(a) - rank(b));
}

export const derives = (type: Type, base: Type): boolean =>
  type.kind === 'class' &&
  base.kind === 'class' &&
  (type.id === base.id || type.bases.some((own) => derives(own, base)));

function textOf(type: Type, ofClass: (type: ClassType) => string): string {
  const text = (inner: Type): string => textOf(inner, ofClass);
  if (type.kind === 'class') return ofClass(type);
  if (type.kind === 'pointer')
    return type.owns ? `${type.owns}_ptr<${text(type.to)}>` : `${text(type.to)}*`;
  if (type.kind === 'array') return `${text(type.of)}[]`;
  if (type.kind === 'function')
    return `${text(type.result.type)}(${type.parameters.map((slot) => text(slot.type)).join(', ')})`;
  if (type.kind === 'library' && type.parameters.length > 0)
    return `${type.name}<${type.parameters.map(text).join(', ')}>`;
  return 'name' in type ? type.name : type.kind;
}

export const nameOf = (type: Type): string => textOf(type, ({ name }) => name);

/** Unlike its name, this tells two classes named `Node` apart. */
export const keyOf = (type: Type): string => textOf(type, ({ id }) => `#${id}`);

export const same = (a: Type, b: Type): boolean => a === b || keyOf(a) === keyOf(b);

/** The type that two numbers are brought to before they are combined. C and Java agree on it. */
export function commonType(a: NumberType, b: NumberType = a): NumberType {
  const reals = [a, b].filter(({ kind }) => kind === 'real');
  if (reals.length > 0) return reals.some(({ bits }) => bits === 64) ? DOUBLE : FLOAT;
  const bits = Math.max(a.bits, b.bits, 32);
  const unsigned = [a, b].some(
    (type) => type.bits === bits && type.kind === 'integer' && !type.signed,
  );
  if (bits === 128) return unsigned ? UNSIGNED_INT128 : INT128;
  return bits === 64 ? (unsigned ? UNSIGNED_LONG : LONG) : unsigned ? UNSIGNED : INT;
}

export const libraryNameOf = (type: Type | undefined): string =>
  type?.kind === 'library' ? type.name : '';
