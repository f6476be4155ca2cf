import {
  bitFieldIn,
  decayed,
  isLibrary,
  isNumber,
  lineageOf,
  nameOf,
  parametersOf,
  VOID,
  type Type,
} from './types';

const CONTAINER_SIZES: Readonly<Record<string, number>> = {
  _Complex: 16,
  string: 32,
  vector: 24,
  list: 24,
  set: 48,
  map: 48,
};

/** The size and alignment in bytes, as gcc lays it out on x86-64. Undefined where we do not know. */
export function layoutOf(type: Type): { size: number; alignment: number } | undefined {
  if (isNumber(type) || type.kind === 'pointer' || type.kind === 'function') {
    const size = isNumber(type) ? Math.max(type.bits / 8, 1) : 8;
    const isCounted = type.kind === 'pointer' && type.owns && type.owns !== 'unique';
    return { size: isCounted ? 16 : size, alignment: size };
  }
  const [of = VOID, count = VOID] = parametersOf(type);
  if (isLibrary(type, 'array'))
    return layoutOf({ kind: 'array', of, length: Number(nameOf(count)) });
  const known =
    type.kind === 'library' && nameOf(type) !== 'vector<bool>' && CONTAINER_SIZES[type.name];
  if (known) return { size: known, alignment: 8 };
  if (type.kind === 'array') {
    const item = layoutOf(type.of);
    return item && type.length !== undefined
      ? { ...item, size: item.size * type.length }
      : undefined;
  }
  if (type.kind !== 'class' && !isLibrary(type, 'pair')) return undefined;
  const isUnion = type.kind === 'class' && type.declaration.sort === 'union';
  const isVirtual =
    type.kind === 'class' &&
    lineageOf(type).some(({ declaration }) =>
      declaration.members?.some((member) => member.kind === 'function' && member.isVirtual),
    );
  let [size, alignment] = isVirtual ? [8, 8] : [0, 1];
  for (const own of type.kind === 'class' ? type.fields.map((field) => field.type) : [of, count]) {
    // An array with no size, at the end, takes no room.
    const layout = layoutOf(own.kind === 'array' ? { length: 0, ...own } : decayed(own));
    if (!layout) return undefined;
    const bytes = (bitFieldIn(own)?.width ?? 8 * layout.size) / 8;
    // A bit-field goes on in the same unit, if it fits there.
    const isPacked = bitFieldIn(own) && (size % layout.size) + bytes <= layout.size;
    size = isUnion
      ? Math.max(size, layout.size)
      : (isPacked ? size : Math.ceil(size / layout.alignment) * layout.alignment) + bytes;
    alignment = Math.max(alignment, layout.alignment);
  }
  return { size: Math.max(1, Math.ceil(size / alignment) * alignment), alignment };
}

/** The item type of the array with no size that a struct may end in. */
export function flexibleItemOf(type: Type | undefined): Type | undefined {
  const last = type?.kind === 'class' ? type.fields.at(-1)?.type : undefined;
  return last?.kind === 'array' && !last.length ? last.of : undefined;
}
