import { blankOf } from '../core/blanks';
import { release } from '../core/expressions';
import type { FunctionTable } from '../core/library';
import type { CallContext } from '../core/scope';
import { type Machine } from '../core/machine';
import { unsupported, wrong } from '../core/errors';
import { wrapper } from '../core/numbers';
import { layoutOf, nameOf, targetOf, type Type } from '../core/types';
import {
  bytesAt,
  cellsOfBytes,
  checked,
  copied,
  overwriteAll,
  type Cells,
  type Pointer,
  type TypedValue,
  type Value,
} from '../core/values';
import { pointerIn } from './c-formats';

/** The cells that a number of bytes from a pointer cover, and their type. */
function span(given: TypedValue, bytes: bigint): { start: Pointer; count: number; type: Type } {
  const start = checked(pointerIn(given));
  const type = targetOf(given.type) ?? wrong('This needs a pointer.');
  const count = Number(bytes) / (layoutOf(type)?.size ?? NaN);
  if (!Number.isInteger(count)) unsupported(`filling or copying part of a ${nameOf(type)}`);
  if (count > 0) checked({ ...start, index: start.index + count - 1 });
  return { start, count, type };
}

function repeatedByte(type: Type, byte: number, context: CallContext): Value | undefined {
  if (byte === 0 && type.kind !== 'library') return blankOf(type, context.scope, true)();
  if (type.kind === 'array')
    return Array.from({ length: type.length ?? 0 }, () => repeatedByte(type.of, byte, context));
  return type.kind === 'integer'
    ? wrapper(type)(BigInt(byte & 255) * 0x0101010101010101n)
    : unsupported(`memset on a ${nameOf(type)}`);
}

export function memory(machine: Machine): FunctionTable {
  function block(bytes: bigint, zeroed: boolean): Pointer {
    machine.heap.charge(Number(bytes) / 8);
    return {
      cells: Object.assign([], { bytes: Number(bytes), zeroed, heap: 'live' } as const),
      index: 0,
      isWholeArray: true,
    };
  }
  return {
    'malloc(size_t): void*': (bytes: bigint) => block(bytes, false),
    'calloc(size_t, size_t): void*': (count: bigint, size: bigint) => block(count * size, true),
    'realloc(void*, size_t): void*'(old: Pointer | null, bytes: bigint) {
      const fresh = block(bytes, false);
      const size = old?.cells.type && layoutOf(old.cells.type)?.size;
      if (old && size)
        copied(old.cells.slice(0, Number(bytes) / size)).forEach((item) => fresh.cells.push(item));
      return (release(old), fresh);
    },
    'strdup(char*): char*'(text: Pointer) {
      const cells = cellsOfBytes(`${bytesAt(text)}\0`);
      machine.heap.charge(cells.length);
      return { cells: Object.assign(cells, { heap: 'live' } as const), index: 0 };
    },
    'free(void*)': release,
    'memset(any, int, size_t)'(
      target: TypedValue,
      byte: number,
      bytes: bigint,
      context: CallContext,
    ) {
      const { start, count, type } = span(target, bytes);
      overwriteAll(
        start,
        Array.from({ length: count }, () => repeatedByte(type, byte, context)),
      );
    },
    'memcpy|memmove(any, any, size_t)'(target: TypedValue, source: TypedValue, bytes: bigint) {
      const [to, from] = [span(target, bytes), span(source, bytes)];
      if (nameOf(to.type) !== nameOf(from.type)) unsupported('memcpy between different types');
      const items: Cells = copied(
        from.start.cells.slice(from.start.index, from.start.index + from.count),
      );
      overwriteAll(to.start, items);
    },
  };
}
