import { distance } from 'fastest-levenshtein';
import { boxOf } from './boxes';
import { unsupported, wrong } from './errors';
import {
  isNumber,
  libraryType,
  LONG,
  nameOf,
  parametersOf,
  pointerTo,
  UNKNOWN,
  UNSIGNED_LONG,
  type Type,
} from './types';
import type { TypedValue, Value } from './values';

/**
 * It is given its object, if it has one, then its arguments, and last a `CallContext`. One that may
 * call the program's own functions is a generator of `Steps`.
 */
export type Native = (...values: never[]) => unknown;

/**
 * Functions by signature, such as `'max(T, T): T'`. Several names may share one, as in `'a|b(): int'`.
 * - `T&` is a place, which is passed and returned as a pointer.
 * - `const T` is only looked at, and so is not copied. `P` is a type with no class of the program's in it.
 * - `only float` takes nothing that would have to be converted.
 * - `any` comes with its type, and `...` is a list of those.
 * - `text` is any value as Java would print it, and `Self` is the object's own type.
 */
export type FunctionTable = Readonly<Record<string, Native>>;

export type Bindings = Readonly<Record<string, Type>>;

export interface TypeEntry {
  readonly parameters?: readonly string[];
  /** What a loop over it gives. Such a value is a row of cells. */
  readonly item?: string;
  /** Java types of one family can be assigned to each other. */
  readonly family?: string;
  /** The types that it is a kind of. */
  readonly parents?: readonly string[];
  /** For an interface that has no table: the method that its objects have, or '' if any will do. */
  readonly admits?: string;
  /** For one that the checker knows by another form, as a smart pointer is a pointer. */
  readonly as?: (first: Type) => Type;
  /** Constructors are named `new`. */
  readonly members: FunctionTable;
}

export interface Tables {
  readonly language: 'c' | 'cpp' | 'java';
  readonly primitives: Readonly<Record<string, Type>>;
  readonly types: Readonly<Record<string, TypeEntry>>;
  /** Operators are here too, and static members as `Class.member`. */
  readonly functions: FunctionTable;
  readonly values: Readonly<Record<string, readonly [type: string, value: Value]>>;
  /** Standard names that we lack. A program that uses one is not wrong. */
  readonly lacking: RegExp;
  /** Those of its templates for two numbers that this program's headers have put in view. */
  readonly rivals?: RegExp;
  /** What the language does when a run goes wrong: C stops, and Java throws. */
  fail(what: 'null' | 'zero' | 'index' | 'size' | 'cast', detail?: string): never;
  /** What an exception that nothing caught says. None of the program may be run for it. */
  uncaught(thrown: TypedValue): string;
}

export interface Overload {
  readonly parameters: readonly string[];
  readonly result: string;
  readonly native: Native;
}

/** Splits at the commas that are not inside `<…>`. */
function parts(list: string): string[] {
  const depthOf = (text: string): number => text.split('<').length - text.split('>').length;
  return list
    .split(', ')
    .filter(Boolean)
    .reduce<string[]>(
      (all, part) =>
        depthOf(all.at(-1) ?? '') > 0 ? all.with(-1, `${all.at(-1)}, ${part}`) : [...all, part],
      [],
    );
}

function indexed(table: FunctionTable): Map<string, Overload[]> {
  const entries = new Map<string, Overload[]>();
  for (const [signature, native] of Object.entries(table)) {
    const [, names = '', parameters = '', result = 'void'] =
      /^(.+?)\((.*)\)(?:: (.+))?$/.exec(signature) ?? [];
    for (const name of names.split(/(?<=.)\|/)) {
      entries.set(name, [
        ...(entries.get(name) ?? []),
        { parameters: parts(parameters), result, native },
      ]);
    }
  }
  return entries;
}

export const own = <T>(table: Readonly<Record<string, T>>, name: string): T | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** One language's tables, ready to be looked up. */
export class Library<T extends Tables = Tables> {
  readonly language: Tables['language'];
  readonly functions: Map<string, Overload[]>;
  private readonly indexes = new Map<TypeEntry | undefined, Map<string, Overload[]>>();

  constructor(readonly tables: T) {
    this.language = tables.language;
    this.functions = indexed(tables.functions);
  }

  entryOf(type: Type): TypeEntry | undefined {
    return type.kind === 'library' ? own(this.tables.types, type.name) : undefined;
  }

  private membersOf(type: Type): Map<string, Overload[]> {
    const entry = this.entryOf(type);
    const index = this.indexes.get(entry) ?? indexed(entry?.members ?? {});
    this.indexes.set(entry, index);
    return index;
  }

  members(type: Type, name: string): Overload[] {
    return this.membersOf(type).get(name) ?? [];
  }

  /** A member that a name is a slip for, and that no member which we lack is as near to. */
  memberSpeltLike(type: Type, name: string): string | undefined {
    const letters = (word: string): string => [...word.toLowerCase()].sort().join('');
    return [...this.membersOf(type).keys()].find(
      (known) =>
        letters(known) === letters(name) ||
        (this.language === 'java' && known.length > 5 && distance(known, name) === 1),
    );
  }

  hasType(name: string): boolean {
    return Boolean(own(this.tables.primitives, name) ?? own(this.tables.types, name));
  }

  type(name: string, parameters: readonly Type[], line: number, isStandard = false): Type {
    const entry = own(this.tables.types, name);
    if (!entry) return own(this.tables.primitives, name) ?? this.unknown(name, line, isStandard);
    const [first] = parameters;
    if (this.language === 'cpp' && !first && entry.parameters)
      unsupported(`${name} without its type arguments`, line);
    if (parameters.length > (entry.parameters?.length ?? 0) && name !== 'tuple')
      unsupported(`${name} with ${parameters.length} type arguments`, line);
    if (entry.as && first) return entry.as(first);
    // Java's collections hold boxes.
    const held = parameters.map((type) =>
      this.language === 'java' && isNumber(type) ? boxOf(type) : type,
    );
    return libraryType(name, ...held);
  }

  /** Such as `vector<int>::iterator`, which is a pointer here, or `Map.Entry`. */
  memberType(owner: Type, name: string, line: number): Type {
    const item = this.itemOf(owner);
    if (item && /iterator$/.test(name)) return pointerTo(item);
    if (item && /^(value_type|const_reference)$/.test(name)) return item;
    const [key, value] = parametersOf(owner);
    if (key && /^(key|mapped)_type$/.test(name)) return (name === 'mapped_type' && value) || key;
    if (name === 'difference_type') return LONG;
    return name === 'size_type' ? UNSIGNED_LONG : unsupported(`${nameOf(owner)}::${name}`, line);
  }

  isKindOf(type: Type, name: string): boolean {
    const { parents = [] } = this.entryOf(type) ?? {};
    return (
      type.kind === 'library' &&
      (type.name === name || parents.some((parent) => this.isKindOf(libraryType(parent), name)))
    );
  }

  unknown(name: string, line: number, isStandard = false): never {
    if (isStandard || this.tables.lacking.test(name)) return unsupported(name, line);
    return wrong(`“${name}” has not been declared.`, line);
  }

  /** What T, K and V stand for in a type's members. */
  bindingsOf(type: Type): Bindings {
    const given = type.kind === 'library' ? type.parameters : [];
    const names = this.entryOf(type)?.parameters ?? [];
    return {
      Self: type,
      ...Object.fromEntries(
        names.flatMap((name, index) => {
          const bound = given[index] ?? (this.language === 'java' ? UNKNOWN : undefined);
          return bound ? [[name, bound]] : [];
        }),
      ),
    };
  }

  /** A type as a signature writes it. Undefined if it has a T, K or V that is not known. */
  written(text: string, bindings: Bindings = {}): Type | undefined {
    const [, base = '', list = '', suffix] =
      /^(?:const )?([\w .?]+)(?:<(.*)>)?((?:\*|\[\]|&)*)$/.exec(text) ?? [];
    const parameters = parts(list).map((part) => this.written(part, bindings));
    if (!parameters.every((parameter) => parameter !== undefined)) return undefined;
    const type =
      own(bindings, base) ??
      (base === '?' ? UNKNOWN : /^[A-Z]$/.test(base) ? undefined : this.type(base, parameters, 0));
    if (!type || !suffix || suffix === '&') return type;
    return suffix === '[]'
      ? { kind: 'array', of: type }
      : pointerTo(suffix === '**' ? pointerTo(type) : type);
  }

  itemOf(type: Type): Type | undefined {
    const item = this.entryOf(type)?.item;
    return type.kind === 'array'
      ? type.of
      : item
        ? this.written(item, this.bindingsOf(type))
        : undefined;
  }
}
