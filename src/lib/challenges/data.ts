import type { Plain } from '$lib/recording/plain';

/** A value in no language's terms. A node is `{ val, next }` or `{ val, left, right }`. */
export type Datum = Plain;

export interface Node {
  readonly val: Datum;
  readonly next?: Datum;
  readonly left?: Datum;
  readonly right?: Datum;
}

type SimpleType = 'int' | 'long' | 'float' | 'bool' | 'char' | 'string' | 'linked' | 'tree';
/** Only Python and JavaScript can pass `any`, which is a mixture. */
export type DataType = SimpleType | 'void' | 'any' | `${string}[]`;

const MAX_INT = 2 ** 31 - 1;
const TOLERANCE = 1e-6;

export const isNode = (value: Datum | undefined): value is Datum & Node =>
  typeof value === 'object' && value !== null && 'val' in value;

export const itemType = (type: DataType): DataType | undefined =>
  type.endsWith('[]') ? (type.slice(0, -2) as DataType) : undefined;

const isLinked = (value: Datum | undefined): boolean =>
  value === null || (isNode(value) && Number.isInteger(value.val) && isLinked(value.next));

const isTree = (value: Datum | undefined): boolean =>
  value === null ||
  (isNode(value) && Number.isInteger(value.val) && isTree(value.left) && isTree(value.right));

/** The narrowest comes first. */
const FITS: Record<SimpleType, (value: Datum) => boolean> = {
  int: (value) => Number.isInteger(value) && Math.abs(Number(value)) <= MAX_INT,
  long: Number.isInteger,
  float: (value) => typeof value === 'number',
  bool: (value) => typeof value === 'boolean',
  char: (value) => typeof value === 'string' && /^[ -~]$/.test(value),
  string: (value) => typeof value === 'string',
  linked: isLinked,
  tree: isTree,
};

/** The narrowest type that holds all of these. */
export function typeOf(values: readonly Datum[]): DataType {
  if (values.length > 0 && values.every((value) => value === null)) return 'void';
  if (values.length > 0 && values.every(Array.isArray)) {
    const item = typeOf(values.flat());
    return item === 'any' || item === 'void' ? 'any' : `${item}[]`;
  }
  return (Object.keys(FITS) as SimpleType[]).find((type) => values.every(FITS[type])) ?? 'any';
}

export function fits(value: Datum, type: DataType): boolean {
  const item = itemType(type);
  if (item) return Array.isArray(value) && value.every((one) => fits(one, item));
  return type === 'any' || type === 'void' || FITS[type as SimpleType](value);
}

export function itemsOfLinked(value: Datum | undefined): Datum[] {
  const items: Datum[] = [];
  for (; isNode(value); value = value.next) items.push(value.val);
  return items;
}

/** As a case is written. */
export function datumText(value: Datum | undefined): string {
  if (Array.isArray(value)) return `[${value.map(datumText).join(', ')}]`;
  if (typeof value === 'object' && value && 'cycle' in value) return 'a loop';
  if (!isNode(value)) return JSON.stringify(value ?? null);
  if (!('next' in value)) {
    const isLeaf = !value.left && !value.right;
    return `tree(${(isLeaf ? [value.val] : [value.val, value.left, value.right]).map(datumText).join(', ')})`;
  }
  let end: Datum | undefined = value;
  while (isNode(end)) end = end.next;
  return `linked(${[...itemsOfLinked(value), ...(end ? [end] : [])].map(datumText).join(', ')})`;
}

const PYTHON_WORDS: Readonly<Record<string, string>> = {
  true: 'True',
  false: 'False',
  null: 'None',
};

/** A case's text with the words that a learner's language has. */
export const inLanguage = (text: string, language: string | undefined): string =>
  language === 'python'
    ? text.replace(
        /"(?:[^"\\]|\\.)*"|\b(?:true|false|null)\b/g,
        (word) => PYTHON_WORDS[word] ?? word,
      )
    : text;

export const callText = (name: string, values: readonly Datum[]): string =>
  `${name}(${values.map(datumText).join(', ')})`;

/** Whole numbers are compared exactly, and others within a tolerance. */
export function isSame(
  due: Datum | undefined,
  given: Datum | undefined,
  isFloat: boolean,
): boolean {
  if (typeof due === 'number' && typeof given === 'number') {
    const slack = isFloat || !Number.isInteger(due) ? TOLERANCE * Math.max(1, Math.abs(due)) : 0;
    return Math.abs(due - given) <= slack;
  }
  if (typeof due !== 'object' || typeof given !== 'object' || !due || !given) return due === given;
  const [dueEntries, givenValues] = [Object.entries(due), new Map(Object.entries(given))];
  return (
    Array.isArray(due) === Array.isArray(given) &&
    dueEntries.length === givenValues.size &&
    dueEntries.every(([key, value]) => isSame(value, givenValues.get(key), isFloat))
  );
}
