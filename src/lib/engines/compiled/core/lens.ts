import type { Lens } from '$lib/engines/tape';
import { isCharacter, isLibrary, isNumber, isTruth, nameOf, targetOf, type Type } from './types';
import {
  bytesOfCells,
  codesOfBytes,
  type Cells,
  type Pointer,
  type Tagged,
  type Value,
} from './values';

const MAX_ITEMS = 30;

const decoded = (cells: Cells): string =>
  new TextDecoder().decode(codesOfBytes(bytesOfCells(cells.slice(0, 240))));

const isPointer = (value: Value | undefined): value is Pointer =>
  typeof value === 'object' && value !== null && 'cells' in value;

/** A library's container shows what its type parameters are, and `string` its characters. */
function itemType(type: Type, index: number): Type {
  if (type.kind !== 'library') return targetOf(type) ?? type;
  const [first = type, second] = type.parameters;
  if (type.name === 'pair') return type.parameters[index] ?? type;
  return second ? { kind: 'library', name: 'pair', parameters: [first, second] } : first;
}

function textOf(type: Type, value: Value | undefined, levels: number): string {
  if (value === undefined) return '?';
  if (value === null) return 'null';
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (isCharacter(type))
    return value === 0 ? "'\\0'" : `'${String.fromCharCode(Number(value) & 0xffff)}'`;
  if (isNumber(type)) return isTruth(type) ? `${value === 1}` : `${value}`;
  if (type.kind === 'class' && type.constants) return type.constants[Number(value)] ?? '?';
  if (isPointer(value) && type.kind === 'pointer') {
    const { cells, index } = value;
    if (cells.heap === 'freed' || type.to.kind === 'void') return '→?';
    const isOne = cells.length === 1 || (type.to.kind === 'class' && !isCharacter(type.to));
    const row = cells.slice(index, index + 240);
    return isOne && !isCharacter(type.to)
      ? `→${textOf(type.to, cells[index], levels)}`
      : textOf({ kind: 'array', of: type.to }, row, levels);
  }
  if (!Array.isArray(value))
    return /^String(Builder|Buffer)$/.test(nameOf(type))
      ? textOf(type, (value as { text: string }).text, levels)
      : `${(value as { big?: bigint }).big ?? nameOf(type)}`;

  if (isLibrary(type, 'string')) return JSON.stringify(decoded(value));
  if (isCharacter(targetOf(type)) && value.includes(0))
    return JSON.stringify(decoded(value.slice(0, value.indexOf(0))));
  if (levels === 0) return '…';
  if (type.kind === 'class') {
    const { type: own } = value as Cells;
    const { fields } = own?.kind === 'class' ? own : type;
    return `{${fields.map((field, index) => `${field.name}=${textOf(field.type, value[index], levels - 1)}`).join(', ')}}`;
  }
  return `[${value
    .slice(0, MAX_ITEMS)
    .map((item, index) => textOf(itemType(type, index), item, levels - 1))
    .join(', ')}]`;
}

/** What a pointer points at, in its place. */
export function followed({ type, value }: Tagged): Tagged {
  if (type.kind !== 'pointer' || !isPointer(value)) return { type, value };
  const target = value.cells[value.index];
  return Array.isArray(target) && type.to.kind !== 'array'
    ? { type: type.to, value: target }
    : { type, value };
}

export const lens: Lens<Tagged> = {
  text: ({ type, value }) => textOf(type, value, 3),

  /** An object around one container counts as that container. Strings are shown as they stand. */
  identity(tagged) {
    const { type, value } = followed(tagged);
    if (typeof value !== 'object' || value === null || isLibrary(type, 'string')) return undefined;
    if (isCharacter(targetOf(type)) && type.kind === 'pointer') return undefined;
    if (isPointer(value)) return value.index === 0 ? value.cells : undefined;
    if (type.kind !== 'class' || !Array.isArray(value)) return value;
    const held = value.filter(
      (field, index) =>
        Array.isArray(field) &&
        type.fields[index]?.type.kind === 'library' &&
        !isLibrary(type.fields[index].type, 'string'),
    );
    return held.length === 1 ? (held[0] as Cells) : value;
  },
};

/** What the program calls a container: its variable, or its index in whatever holds it. */
export function nameOfList(
  wanted: object,
  variables: readonly (readonly [string, Tagged])[],
): string {
  let level = variables.map(([name, tagged]) => [name, followed(tagged)] as const);
  for (let depth = 0; depth < 3; depth++) {
    const [name, found] = level.find(([, tagged]) => lens.identity(tagged) === wanted) ?? [];
    if (found && name !== undefined) {
      const { type, value } = found;
      const own =
        type.kind === 'class'
          ? type.fields.findIndex((field) => /name|label|^id$/.test(field.name))
          : -1;
      return own < 0 || type.kind !== 'class'
        ? name
        : textOf(type.fields[own]?.type ?? type, (value as Cells)[own], 1);
    }
    level = level.flatMap(([, { type, value }]) =>
      (Array.isArray(value) ? value.slice(0, MAX_ITEMS) : []).map((item, index) => {
        const field = type.kind === 'class' ? type.fields[index] : undefined;
        return [
          field?.name ?? `${index}`,
          followed({ type: field?.type ?? itemType(type, index), value: item ?? null }),
        ] as const;
      }),
    );
  }
  return '';
}
