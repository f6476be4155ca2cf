import { itemType, type DataType } from '../data';
import type { Signature } from '../challenge';

/** Where a challenge's arguments go among a function's parameters. In C a list takes two. */
export interface Layout {
  readonly places: readonly { readonly value: number; readonly length?: number }[];
  /** Where a C function puts the length of the list that it returns. */
  readonly resultLength?: number;
  /** How many of the parameters these take up. Any others have defaults. */
  readonly count: number;
}

const NUMBER =
  /^(unsigned |signed )?(int|long|long long|short|double|float|size_t|unsigned|Integer|Long|Double|u?int\d+_t)$/;
const TEXT = /^(string|String|char\*)$/;

export const declaredItem = (declared: string): string | undefined =>
  (/^(?:vector|\w*List)<(.*)>$/.exec(declared) ?? /^(.*)(?:\[\]|\*)$/.exec(declared))?.[1];

function suits(declared: string, type: DataType): boolean {
  const item = itemType(type);
  if (item)
    return declaredItem(declared) !== undefined && suits(declaredItem(declared) ?? '', item);
  if (type === 'linked' || type === 'tree')
    return (
      /^\w+\*?$/.test(declared) && !NUMBER.test(declared.replace('*', '')) && !TEXT.test(declared)
    );
  if (type === 'char') return TEXT.test(declared) || /^(char|Character)$/.test(declared);
  if (type === 'string') return TEXT.test(declared);
  return type === 'bool' ? /^(_?bool(ean)?|int)$/i.test(declared) : NUMBER.test(declared);
}

/** Undefined if a function with these declared types cannot take the arguments. A script's declares none. */
export function layoutOf(
  { parameters, returns }: Signature,
  types?: readonly string[],
): Layout | undefined {
  // A function that is given both ends of a range may do without the length.
  const hasEnds =
    types?.length === parameters.length &&
    parameters.filter(({ type }) => type === 'int').length >= 2;
  let count = 0;
  const places: Layout['places'][number][] = [];
  for (const { type } of parameters) {
    const value = count++;
    const declared = types?.[value] ?? '';
    const length = itemType(type) && declared.endsWith('*') && !hasEnds ? count++ : undefined;
    if (types && (!suits(declared, type) || (length && !NUMBER.test(types[length] ?? ''))))
      return undefined;
    places.push({ value, length });
  }
  const resultLength = itemType(returns) && types?.[count] === 'int*' ? count++ : undefined;
  return { places, resultLength, count };
}
