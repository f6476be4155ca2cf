import { orderOf } from '../core/comparisons';
import { unsupported } from '../core/errors';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import type { CallContext, Dialect } from '../core/scope';
import { isTuple, libraryType, lineageOf, type Type } from '../core/types';
import {
  bytesOfCells,
  checked,
  compare,
  pointerAt,
  copied,
  overwrite,
  overwriteAll,
  read,
  store,
  type Cells,
  type Pointer,
  type TypedValue,
  type Value,
} from '../core/values';
import { FLOAT_OVERLOADS, LACKING_IN_C, sharedTables } from './c';
import { between, containers } from './cpp-containers';
import { hashOf } from './cpp-hashing';
import { tables } from './cpp-maps';
import { sharedOutput, streams } from './cpp-streams';
import { NOT_FOUND, strings } from './cpp-strings';
import type { Input } from './input';
import { absolute } from './maths';

/** These are named apart, so that the `<` after one is not read as a comparison. */
export const LACKING_TEMPLATES =
  /^(variant|holds_alternative|any_cast|unordered_multi\w+|reference_wrapper|(decay|(remove|add)_(reference|const|cv|pointer)|common_type|conditional|result_of|invoke_result)(_t)?|is_\w+|ratio\w*|declval|char_traits|default_delete|integral_constant|tuple_(size|element)\w*|\w+_distribution|(bit|logical)_\w+|modulus|negate|basic_\w+|allocator\w*|atomic|unary_function|binary_function)$/;

const LACKING =
  /^(\w*stream\w*|visit|addressof|as_const|auto_ptr|bad_\w+|cr(begin|end)|destroy_at|(make_)?exception_ptr|hexfloat|make_(un)?signed\w*|(get|put)_(time|money)|(mem|ptr)_fun\w*|not([12]|_fn)|terminate|to_wstring|tuple_cat|underlying_type\w*|uninitialized_\w+|numpunct|use_facet|\w+_nested|move_if_noexcept|any|bind\w*|placeholders|c?ref|mem_fn|apply|invoke|regex\w*|smatch|minstd_rand|is_\w+|\w+_(bound|element|permutation|if|of|sort|search|each|iterator|heap|cast|error|call|copy|n|range|product|sum|scan|difference|end|reduce|backward|tuple)|search|sample|get|stold|(this_)?thread|mutex|locale|internal|wcout|wstring|typeid|type_info|quoted|unitbuf|(no)?skipws)$/;

const isLess = (a: Value, b: Value, { P, scope }: CallContext): boolean =>
  (Array.isArray(a) ? orderOf(P, scope) : compare)(a, b) < 0;

/** For plain values these are quicker than the templates, and change a row in one step. */
const ALGORITHMS: FunctionTable = {
  'max(P, P): P': (a: Value, b: Value, context: CallContext) => (isLess(a, b, context) ? b : a),
  'min(P, P): P': (a: Value, b: Value, context: CallContext) => (isLess(b, a, context) ? b : a),
  'swap(T&, T&)'(a: Pointer, b: Pointer, { T }: CallContext) {
    // Containers change places, and anything else changes values.
    const put = T.kind === 'library' && !isTuple(T) ? store : overwrite;
    // A member may have no value yet, as in copy-and-swap.
    const [first, second] = [a, b].map(({ cells, index }) =>
      put === store ? cells[index] : copied(cells[index]),
    );
    put(a, second);
    put(b, first);
  },
  'make_pair(K, V): pair<K, V>': (first: Value, second: Value) => [first, second],
  'sort|stable_sort(P*, P*)': (start: Pointer, end: Pointer, { P, scope }: CallContext) =>
    overwriteAll(start, copied((between(start, end) as Value[]).sort(orderOf(P, scope)))),
  'reverse(T*, T*)': (start: Pointer, end: Pointer) =>
    overwriteAll(start, copied(between(start, end).reverse())),
  // As `memmove` does it, so that the two ranges may overlap.
  'copy(P*, P*, P*): P*'(start: Pointer, end: Pointer, out: Pointer) {
    const items = copied(between(start, end));
    if (items.length > 0)
      checked({ cells: checked(out).cells, index: out.index + items.length - 1 });
    return (overwriteAll(out, items), pointerAt(out.cells, out.index + items.length));
  },
  'fill(P*, P*, P)': (start: Pointer, end: Pointer, item: Value) =>
    overwriteAll(
      start,
      between(start, end).map(() => copied(item)),
    ),
  'isdigit(int): int': (code: number) => code >= 48 && code <= 57,
  'isnan(double): bool': Number.isNaN,
  'isinf(double): bool': (value: number) => Math.abs(value) === Infinity,
  'isfinite(double): bool': Number.isFinite,
  'abs(long): long': absolute,
  'abs(double): double': Math.abs,
  'abs(float): float': Math.abs,
  ...FLOAT_OVERLOADS,
};

/** What the part of the library that is written in C++ cannot do by itself. */
const primitives = (machine: Machine): FunctionTable => ({
  '$hash(any): size_t': ({ type, value }: TypedValue, { scope }: CallContext) =>
    hashOf(value, type, scope),
  '$owners(any): long': ({ value }: TypedValue) =>
    BigInt((value as Pointer | null)?.cells.owners ?? 0),
  '$forget(any&)'({ value }: TypedValue) {
    const pointer = read(value as Pointer) as Pointer | null;
    if (pointer) pointer.cells.owners = 0;
    store(value as Pointer, null);
  },
  '$clock(): long': () => BigInt(machine.clock),
  '$nanoseconds(): long': () => machine.nanoseconds(),
});

const smart = (owns: 'unique' | 'shared' | 'weak'): TypeEntry => ({
  parameters: ['T'],
  members: {},
  as: (to): Type => ({ kind: 'pointer', to: to.kind === 'array' ? to.of : to, owns }),
});

function rivalsIn(source: string): RegExp | undefined {
  if (!/\busing\s+namespace\s+std\b/.test(source)) return undefined;
  const has = (header: string): boolean => new RegExp(`<(${header}|bits/stdc.*)>`).test(source);
  return new RegExp(
    `^(max|min${has('numeric') ? '|gcd|lcm' : ''}${has('cmath|math.h') ? '|pow' : ''})$`,
  );
}

export function cppTables(machine: Machine, input: Input, source: string): Dialect {
  const { printer, unsync } = sharedOutput(machine.print);
  const c = sharedTables(machine, input, printer());
  const io = streams(machine, printer(), unsync, input);
  const { string, functions } = strings(machine);
  return {
    ...c,
    language: 'cpp',
    primitives: {
      ...c.primitives,
      ...io.primitives,
      string_view: libraryType('string'),
      nullptr_t: { kind: 'null' },
    },
    types: {
      ...c.types,
      ...io.types,
      ...containers(machine),
      ...tables(machine),
      string,
      unique_ptr: smart('unique'),
      shared_ptr: smart('shared'),
      weak_ptr: smart('weak'),
      function: {
        parameters: ['T'],
        members: {},
        as: (type) =>
          type.kind === 'function'
            ? { ...type, isPointer: true }
            : unsupported('this std::function'),
      },
    },
    functions: {
      ...Object.fromEntries(
        Object.entries(c.functions).filter(([key]) => !/^is(nan|inf)\(/.test(key)),
      ),
      ...io.functions,
      ...functions,
      ...ALGORITHMS,
      ...primitives(machine),
    },
    values: {
      ...c.values,
      ...io.values,
      'string.npos': ['size_t', NOT_FOUND],
      'string_view.npos': ['size_t', NOT_FOUND],
      nullopt: ['nullopt_t', {}],
    },
    rivals: rivalsIn(source),
    lacking: new RegExp(
      [LACKING, LACKING_TEMPLATES, LACKING_IN_C].map(({ source }) => source).join('|'),
    ),
    uncaught(thrown) {
      const { type, value } = thrown;
      const hasText =
        type.kind === 'class' && lineageOf(type).some(({ name }) => name === '$error');
      return `${c.uncaught(thrown)}${hasText ? `: ${bytesOfCells((value as Cells)[0] as Cells)}` : ''}`;
    },
  };
}
