import type { CallContext, Dialect } from '../core/scope';
import type { FunctionTable, TypeEntry } from '../core/library';
import type { Machine } from '../core/machine';
import { unsupported } from '../core/errors';
import { arithmetic, type Numeric } from '../core/numbers';
import { commonType, isNumber, libraryType, nameOf, same, type Type } from '../core/types';
import {
  bytesOfCells,
  cellsOfBytes,
  compare,
  copied,
  overwrite,
  overwriteAll,
  read,
  store,
  type Cells,
  type Pointer,
  type Value,
} from '../core/values';
import { cTables, LACKING_IN_C } from './c';
import { at, between, containers } from './cpp-containers';
import { sharedOutput, streams } from './cpp-streams';
import { NOT_FOUND, strings } from './cpp-strings';
import type { Input } from './input';
import { absolute } from './maths';

/** Each standard exception, and the one that it is a kind of. */
const EXCEPTIONS = {
  exception: undefined,
  runtime_error: 'exception',
  logic_error: 'exception',
  overflow_error: 'runtime_error',
  underflow_error: 'runtime_error',
  range_error: 'runtime_error',
  invalid_argument: 'logic_error',
  out_of_range: 'logic_error',
  domain_error: 'logic_error',
  length_error: 'logic_error',
};

interface Exception {
  readonly type: Type;
  readonly what: string;
}

const LACKING =
  /^(\w*stream|list|array|tuple|function|bitset|optional|priority_queue|multi\w+|\w+_ptr|make_\w+|tie|get|move|greater|less|numeric_limits.*|chrono|\w+_clock|duration\w*|(milli|micro|nano)seconds|(this_)?thread|mt19937|random_device|locale|\w+_(bound|element|permutation|if|of|sort|search|each)|unique|transform|copy|iota|rotate|distance|next|prev|begin|end|size|gcd|lcm|sto\w+|showpos|uppercase|internal|ws|clog|wcout|wstring|string_view|streamsize|typeid)$/;

/** The program's own structs have no order that we know. */
const orderOf = (type: Type): typeof compare =>
  /^(class|pointer)$/.test(type.kind)
    ? unsupported(`comparing values of ${nameOf(type)}`)
    : compare;

const extreme =
  (sign: 1 | -1) =>
  (start: Pointer, end: Pointer, { T }: CallContext): Pointer =>
    at(
      start.cells,
      start.index +
        between(start, end).reduce<number>(
          (best, item, index, all) => (sign * orderOf(T)(item, all[best]) > 0 ? index : best),
          0,
        ),
    );

const gcd = (a: Numeric, b: Numeric): Numeric => (b ? gcd(b, (a as number) % (b as number)) : a);

const ALGORITHMS: FunctionTable = {
  'max(T, T): T': (a: Value, b: Value, { T }: CallContext) => (orderOf(T)(a, b) < 0 ? b : a),
  'min(T, T): T': (a: Value, b: Value, { T }: CallContext) => (orderOf(T)(b, a) < 0 ? b : a),
  'swap(T&, T&)'(a: Pointer, b: Pointer, { T }: CallContext) {
    // Containers change places, and anything else changes values.
    const [put, take] =
      T.kind === 'library' ? [store, read] : [overwrite, (place: Pointer) => copied(read(place))];
    const [first, second] = [take(a), take(b)];
    put(a, second);
    put(b, first);
  },
  'make_pair(K, V): pair<K, V>': (first: Value, second: Value) => [first, second],
  'sort|stable_sort(T*, T*)': (start: Pointer, end: Pointer, { T }: CallContext) =>
    overwriteAll(start, copied(between(start, end).sort(orderOf(T)))),
  'reverse(T*, T*)': (start: Pointer, end: Pointer) =>
    overwriteAll(start, copied(between(start, end).reverse())),
  'fill(T*, T*, T)': (start: Pointer, end: Pointer, item: Value) =>
    overwriteAll(
      start,
      between(start, end).map(() => copied(item)),
    ),
  'count(T*, T*, T): long': (start: Pointer, end: Pointer, item: Value) =>
    BigInt(between(start, end).filter((each) => compare(each, item) === 0).length),
  'find(T*, T*, T): T*'(start: Pointer, end: Pointer, item: Value) {
    const index = between(start, end).findIndex((each) => compare(each, item) === 0);
    return index < 0 ? end : at(start.cells, start.index + index);
  },
  'max_element(T*, T*): T*': extreme(1),
  'min_element(T*, T*): T*': extreme(-1),
  'accumulate(T*, T*, K): K'(start: Pointer, end: Pointer, first: Numeric, { T, K }: CallContext) {
    const isSafe = isNumber(K) && isNumber(T) && same(commonType(K, T), K);
    const add =
      (isSafe && arithmetic('+', K, () => unsupported('accumulate'))) ||
      unsupported(`accumulate of ${nameOf(T)} into ${nameOf(K)}`);
    return between(start, end).reduce<Numeric>(
      (total, item) =>
        add(total, typeof total === 'bigint' ? BigInt(item as Numeric) : Number(item)),
      first,
    );
  },
  'numeric_limits<int>.max(): int': () => 2 ** 31 - 1,
  'numeric_limits<int>.min(): int': () => -(2 ** 31),
  'numeric_limits<streamsize>.max|numeric_limits<longlong>.max(): long': () => 2n ** 63n - 1n,
  '__gcd(T, T): T': gcd,
  'abs(long): long': absolute,
  'abs(double): double': Math.abs,
  'abs(float): float': Math.abs,
  'sqrt(float): float': (value: number) => Math.fround(Math.sqrt(value)),
  'sqrt(int): double': Math.sqrt,
};

export function cppTables(machine: Machine, input: Input): Dialect {
  const { printer, unsync } = sharedOutput(machine.print);
  const c = cTables(machine, input, printer());
  function raise(name: string, what: string): never {
    const type = libraryType(name);
    return machine.raise({ type, value: { type, what } });
  }
  const exceptions = Object.entries(EXCEPTIONS).map(([name, parent]): [string, TypeEntry] => [
    name,
    {
      parent,
      members: {
        'new(string)': (what: Cells): Exception => ({
          type: libraryType(name),
          what: bytesOfCells(what),
        }),
        'what(): char*': ({ what }: Exception) => at(cellsOfBytes(`${what}\0`), 0),
      },
    },
  ]);
  const io = streams(machine, printer(), unsync, input);
  const { string, functions } = strings(machine, raise);

  return {
    ...c,
    language: 'cpp',
    primitives: { ...c.primitives, ...io.primitives },
    types: {
      ...c.types,
      ...io.types,
      ...containers(machine, raise),
      ...Object.fromEntries(exceptions),
      string,
    },
    functions: { ...c.functions, ...io.functions, ...functions, ...ALGORITHMS },
    values: { ...c.values, ...io.values, 'string.npos': ['size_t', NOT_FOUND] },
    lacking: new RegExp(`${LACKING.source}|${LACKING_IN_C.source}`),
    uncaught: (thrown) =>
      `${c.uncaught(thrown)}${thrown.type.kind === 'library' && 'what' in Object(thrown.value) ? `: ${(thrown.value as Exception).what}` : ''}`,
  };
}
