export interface IntegerType {
  readonly kind: 'integer';
  readonly name: string;
  /** 1 for a truth value. Values of 64 bits are bigints, and the others numbers. */
  readonly bits: 1 | 8 | 16 | 32 | 64;
  readonly signed: boolean;
  readonly isCharacter?: boolean;
  /** Java's Integer and its like, which may be null. */
  readonly boxed?: boolean;
}

export interface RealType {
  readonly kind: 'real';
  readonly name: string;
  readonly bits: 32 | 64;
  readonly boxed?: boolean;
}

/** One of the program's own structs, classes or interfaces. Each is equal only to itself. */
export interface ClassType {
  readonly kind: 'class';
  readonly name: string;
  readonly fields: { readonly name: string; readonly type: Type }[];
  readonly interfaces: ClassType[];
  /** Of a Java enum, whose values are their places in this list. */
  readonly constants?: readonly string[];
}

export type NumberType = IntegerType | RealType;

export type Type =
  | NumberType
  | ClassType
  | { readonly kind: 'void' | 'null' | 'braces' }
  | { readonly kind: 'pointer'; readonly to: Type }
  | { readonly kind: 'array'; readonly of: Type; readonly length?: number }
  | { readonly kind: 'library'; readonly name: string; readonly parameters: readonly Type[] };

export const integer = (name: string, bits: IntegerType['bits'], signed = true): IntegerType => ({
  kind: 'integer',
  name,
  bits,
  signed,
});

export const VOID: Type = { kind: 'void' };
export const NULL: Type = { kind: 'null' };
export const BOOL = integer('bool', 1, false);
export const CHAR: IntegerType = { ...integer('char', 8), isCharacter: true };
export const INT = integer('int', 32);
export const UNSIGNED = integer('unsigned', 32, false);
export const LONG = integer('long', 64);
export const UNSIGNED_LONG = integer('unsigned long', 64, false);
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

export const isTruth = (type: Type): boolean => type.kind === 'integer' && type.bits === 1;

export const isCharacter = (type: Type | undefined): boolean =>
  type?.kind === 'integer' && !!type.isCharacter;

export const isLibrary = (type: Type, name: string): boolean =>
  type.kind === 'library' && type.name === name;

/** What a pointer points to, or an array holds. */
export const targetOf = (type: Type): Type | undefined =>
  type.kind === 'pointer' ? type.to : type.kind === 'array' ? type.of : undefined;

/** In C an array that is used as a value is a pointer to its first item. */
export const decayed = (type: Type): Type => (type.kind === 'array' ? pointerTo(type.of) : type);

export function nameOf(type: Type): string {
  if (type.kind === 'pointer') return `${nameOf(type.to)}*`;
  if (type.kind === 'array') return `${nameOf(type.of)}[]`;
  if (type.kind === 'library' && type.parameters.length > 0) {
    return `${type.name}<${type.parameters.map(nameOf).join(', ')}>`;
  }
  return 'name' in type ? type.name : type.kind;
}

export const same = (a: Type, b: Type): boolean => a === b || nameOf(a) === nameOf(b);

/** What tells overloads apart. */
export const signatureOf = (parameters: readonly { readonly type: Type }[]): string =>
  String(parameters.map(({ type }) => nameOf(type)));

/** The type that two numbers are brought to before they are combined. C and Java agree on it. */
export function commonType(a: NumberType, b: NumberType = a): NumberType {
  const reals = [a, b].filter(({ kind }) => kind === 'real');
  if (reals.length > 0) return reals.some(({ bits }) => bits === 64) ? DOUBLE : FLOAT;
  const bits = Math.max(a.bits, b.bits, 32);
  const unsigned = [a, b].some(
    (type) => type.bits === bits && type.kind === 'integer' && !type.signed,
  );
  return bits === 64 ? (unsigned ? UNSIGNED_LONG : LONG) : unsigned ? UNSIGNED : INT;
}

/** The size and alignment in bytes, as gcc lays it out on x86-64. Undefined where we do not know. */
export function layoutOf(type: Type): { size: number; alignment: number } | undefined {
  if (isNumber(type) || type.kind === 'pointer') {
    const size = type.kind === 'pointer' ? 8 : Math.max(type.bits / 8, 1);
    return { size, alignment: size };
  }
  if (type.kind === 'array') {
    const item = layoutOf(type.of);
    return item && type.length !== undefined
      ? { ...item, size: item.size * type.length }
      : undefined;
  }
  if (type.kind !== 'class') return undefined;
  let [size, alignment] = [0, 1];
  for (const field of type.fields) {
    const layout = layoutOf(field.type);
    if (!layout) return undefined;
    size = Math.ceil(size / layout.alignment) * layout.alignment + layout.size;
    alignment = Math.max(alignment, layout.alignment);
  }
  return { size: Math.max(1, Math.ceil(size / alignment) * alignment), alignment };
}
