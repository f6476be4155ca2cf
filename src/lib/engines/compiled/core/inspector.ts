import {
  UNINITIALISED,
  UNRECORDED,
  type ObjectKind,
  type Value as Recorded,
} from '$lib/recording/values';
import { Box, runtimeTypeOf } from './boxes';
import {
  cellTypeOf,
  isCharacter,
  isLibrary,
  isTruth,
  nameOf,
  VOID,
  type RealType,
  type Type,
} from './types';
import { bytesAt, textOfBytes, type Cells, type Pointer, type Value } from './values';

// How the interpreter's values look in a recording.

/** What a cell or a variable holds, if anything. */
export interface Held {
  readonly type: Type;
  readonly value: Value | undefined;
}

/** A string builder, a string stream or a buffered writer. */
export interface TextHolder {
  readonly isTextHolder: true;
  text: string;
}

export const textHolder = (text = ''): TextHolder => ({ isTextHolder: true, text });

export interface InspectorHost {
  readonly isJava: boolean;
  mention(object: Cells | TextHolder, type: Type): Recorded;
  /** Undefined unless the place is a variable. */
  variableAt(place: Pointer): Recorded | undefined;
}

export const heldText = (value: string): Held => ({ type: VOID, value });

export function kindOf(type: Type): ObjectKind {
  if (type.kind !== 'library') return type.kind === 'class' ? 'record' : 'list';
  if (type.name === 'string') return 'text';
  return /map$/i.test(type.name) ? 'map' : /set$/i.test(type.name) ? 'set' : 'list';
}

/** How many of the recording's cells stand for one of the interpreter's. */
export const widthOf = (type: Type): number => (/^(map|record)$/.test(kindOf(type)) ? 2 : 1);

/** A stretch of a row, as the recording's cells. */
export function cellsOf(row: Cells, type: Type, from: number, to: number): Held[] {
  const items = row.slice(from, to);
  if (type.kind === 'array') return items.map((value) => ({ type: type.of, value }));
  if (type.kind === 'class') {
    return type.fields
      .slice(from, to)
      .flatMap(({ name, type: own, isReference }, index) => [
        heldText(name),
        { type: isReference ? { kind: 'pointer', to: own } : own, value: items[index] },
      ]);
  }
  if (kindOf(type) === 'map')
    return items.flatMap((pair) => cellsOf(pair as Cells, cellTypeOf(type, 0), 0, 2));
  return items.map((value, index) => ({ type: cellTypeOf(type, from + index), value }));
}

const wholeNumber = (value: bigint): Recorded =>
  Number.isSafeInteger(Number(value)) ? Number(value) : { number: `${value}` };

/** The fewest digits that still mean this float, so that 0.1f is 0.1. */
function shortestFloat(value: number, digits = 1): number {
  const rounded = Number(value.toPrecision(digits));
  return Math.fround(rounded) === value || digits > 9 ? rounded : shortestFloat(value, digits + 1);
}

function realNumber(given: number, { bits }: RealType, isJava: boolean): Recorded {
  if (Object.is(given, -0)) return { number: '-0.0' };
  if (!Number.isFinite(given))
    return { number: isJava ? `${given}` : `${given}`.toLowerCase().replace('inity', '') };
  const value = bits === 32 ? shortestFloat(given) : given;
  return isJava && Number.isSafeInteger(value) ? { number: `${value}.0` } : value;
}

function scalar(value: number, type: Type, isJava: boolean): Recorded {
  if (type.kind === 'real') return realNumber(value, type, isJava);

  if (isCharacter(type)) return { char: String.fromCharCode(isJava ? value : value & 255) };
  return isTruth(type) ? value === 1 : value;
}

function pointerValue(pointer: Pointer, target: Type, around: InspectorHost): Recorded {
  const { cells, index } = pointer;
  if (cells.heap === 'freed') return UNINITIALISED;
  if (target.kind === 'void' || cells.source || Number.isNaN(index)) return UNRECORDED;
  if (cells.fixed && index >= 0 && index < cells.length) return textOfBytes(bytesAt(pointer));
  const isObject = target.kind === 'class' || target.kind === 'library';
  if (isObject && cells[index] && !(pointer.isWholeArray && cells.length > 1))
    return recordedValue({ type: target, value: cells[index] }, around);
  const variable = around.variableAt(pointer);
  if (variable) return variable;

  const type = cells.shownAs ?? { kind: 'array', of: target };
  // An offset could not follow a character among pieces, or a key among others that come and go.
  if (!/^(list|record)$/.test(kindOf(type))) return UNRECORDED;
  const row = around.mention(cells, type);
  return Array.isArray(row) ? [row[0], type.kind === 'class' ? 2 * index + 1 : index] : row;
}

export function recordedValue({ type, value }: Held, around: InspectorHost): Recorded {
  if (typeof value === 'number') return scalar(value, type, around.isJava);
  if (value === undefined) return UNINITIALISED;
  if (value === null || typeof value === 'string') return value;
  if (typeof value === 'bigint') return wholeNumber(value);
  if (value instanceof Box) return scalar(value.value, value.type, true);
  if (type.kind === 'pointer') return pointerValue(value as Pointer, type.to, around);
  const own = runtimeTypeOf(value);
  // A variable's type says more of a container's items, but less of what container it is.
  const shown = own.kind === 'class' || (around.isJava && !isLibrary(own, 'Object')) ? own : type;
  if ('constant' in value) return { word: (value as Cells).constant?.name ?? '' };
  if (type.kind === 'function' || (shown.kind === 'class' && shown.declaration.sort === 'lambda'))
    return { word: '<function>' };
  if (Array.isArray(value))
    return around.mention(
      value,
      type.kind === 'library' &&
        type.parameters.length > 0 &&
        shown.kind === 'library' &&
        kindOf(type) === kindOf(shown)
        ? type
        : shown,
    );
  if (isLibrary(shown, 'BigInteger')) return wholeNumber((value as { big: bigint }).big);
  return 'isTextHolder' in value
    ? around.mention(value as TextHolder, shown)
    : { word: `<${nameOf(shown)}>` };
}
