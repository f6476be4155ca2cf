import type { Snapshot } from '$lib/recording/snapshot';
import { isReference, type Value } from '$lib/recording/values';
import { sort } from 'd3';
import type { Hop } from './descents';
import { entriesOf, isNull, pointee, type Entry } from './entries';

/** Objects or dictionaries whose fields are links. */
export interface RecordSchema {
  readonly kind: 'records';
  isNode(value: Value, snapshot: Snapshot): boolean;
  /** The fields that hold one node, from left to right. */
  readonly fields: readonly string[];
  /** Those that hold a list or a dictionary of nodes. */
  readonly lists: readonly string[];
  /** Those that lead to the parent, or to the node before. */
  readonly backFields: readonly string[];
  /** The numbers of objects that stand for null, such as a red-black tree's NIL. */
  readonly sentinels: ReadonlySet<number>;
}

/** Lists or tuples with a label at one index, such as `('+', a, b)` or `(name, [children])`. */
export interface LabelledSchema {
  readonly kind: 'labelled';
  readonly labelIndex: number;
  /** The index that holds a list of children, if one does. */
  readonly listIndex: Value | undefined;
  /** How many children each has, if that never varies. Otherwise 0. */
  readonly arity: number;
}

/** What makes a node. In `nested` data, every list, dictionary and item is one. */
export type Schema = RecordSchema | LabelledSchema | { readonly kind: 'nested' };

const MAX_SURVEYED = 300;
const MAX_FIELDS = 300;
const LEFT = /^(m?_+)?(left|l$|lc$|l_?child)/i;
const RIGHT = /^(m?_+)?(right|r$|rc$|r_?child)/i;
const BACK = /^(m?_+)?(parent|prev)/i;

type Sample = readonly [value: Value, snapshot: Snapshot];

const entriesIn = ([value, snapshot]: Sample): Entry[] =>
  entriesOf(value, snapshot, MAX_FIELDS)?.map(([key, held]) => [key, pointee(held, snapshot)]) ??
  [];

/** An instance of a class or a struct, a dictionary or plain object, or a list or tuple. */
export function containerOf(
  value: Value,
  snapshot: Snapshot,
): 'class' | 'keyed' | 'list' | undefined {
  if (typeof value === 'object' && value !== null && 'tuple' in value) return 'list';
  const { kind, type } = snapshot.recording.objectOf(value) ?? {};
  if (kind === 'record') return type === 'Object' ? 'keyed' : 'class';
  if (kind === 'map') return 'keyed';
  return kind && snapshot.follow(value, 0)?.kind === kind ? 'list' : undefined;
}

/** Whether some code goes through all of a variable's items, and so gives none a meaning of its own. */
function loopsOver(code: string, variable: string): boolean {
  const name = variable.replace(/\$/g, '\\$');
  const whole = `${name}(?![\\w.[])`;
  return [
    `\\bfor\\b[^\\n]*?(\\bin|\\bof|\\s:)\\s+${whole}`,
    `\\b${name}\\.(items|values|keys|entrySet|map|flatMap|forEach|reduce|every|some)\\(`,
    `\\b(enumerate|keys|values|entries)\\(${whole}`,
    `\\bmap\\(\\w+,\\s*${whole}`,
    `\\b${name}\\[[ijk]\\]`,
  ].some((pattern) => new RegExp(pattern).test(code));
}

function recordSchema(hops: readonly Hop[], samples: Sample[], sharedKeys: Value[]): RecordSchema {
  const typeOf = ([value, { recording }]: Sample): string | undefined =>
    recording.objectOf(value)?.type;
  const types = new Set(samples.map(typeOf));
  const isNode = (value: Value, snapshot: Snapshot): boolean => {
    const container = containerOf(value, snapshot);
    if (container === 'class') return types.has(typeOf([value, snapshot]));
    if (container !== 'keyed' || sharedKeys.length === 0) return false;
    return entriesIn([value, snapshot]).some(([key]) => sharedKeys.includes(key));
  };

  const taken = new Set(hops.map(({ key }) => String(key)));
  const [fields, lists, backFields] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [names, seen] = [new Set<string>(), new Set<number>()];
  /** For each node that fills two fields of another, those others. */
  const twiceHeld = new Map<number, Set<number>>();
  const queue = [...samples];
  for (const [index, [value, snapshot]] of queue.entries()) {
    const entries = entriesIn([value, snapshot]);
    const visit = (child: Value): void => {
      if (!isReference(child) || seen.has(child[0]) || index > MAX_SURVEYED) return;
      seen.add(child[0]);
      queue.push([child, snapshot]);
    };
    const held = new Set<number>();
    for (const [key, child] of entries) {
      const name = String(key);
      names.add(name);
      if (isReference(child) && isReference(value) && isNode(child, snapshot)) {
        fields.add(name);
        if (held.has(child[0]))
          twiceHeld.set(child[0], (twiceHeld.get(child[0]) ?? new Set<number>()).add(value[0]));
        held.add(child[0]);
        visit(child);
      } else if (isReference(child)) {
        const items = entriesIn([child, snapshot]).filter(([, item]) => isNode(item, snapshot));
        const isList = containerOf(child, snapshot) !== 'class';
        if (isList && (items.length > 0 || taken.has(name))) lists.add(name);
        if (isList) for (const [, item] of items) visit(item);
      }
    }
  }
  for (const { from, to, snapshot } of hops)
    for (const [key, held] of entriesIn([to, snapshot]))
      if (isReference(held) && isReference(from) && held[0] === from[0])
        backFields.add(String(key));

  // A side that is always null is a link all the same.
  const sideOf = (name: string): number => Number(RIGHT.test(name)) - Number(LEFT.test(name));
  const hasSides = [...fields, ...taken].some(sideOf);
  const isBack = (name: string): boolean =>
    !taken.has(name) && (backFields.has(name) || BACK.test(name));
  const isField = (name: string): boolean =>
    !lists.has(name) && (fields.has(name) || taken.has(name) || (hasSides && sideOf(name) !== 0));
  return {
    kind: 'records',
    isNode,
    fields: sort(
      [...names].filter((name) => isField(name) && !isBack(name)),
      sideOf,
    ),
    lists: [...lists].filter((name) => !isBack(name)),
    backFields: [...names].filter((name) => isField(name) && isBack(name)),
    sentinels: new Set([...twiceHeld].flatMap(([node, by]) => (by.size > 1 ? [node] : []))),
  };
}

function labelledSchema(hops: readonly Hop[], samples: Sample[]): LabelledSchema | undefined {
  const isLabel = ([value, snapshot]: Sample, index: number): boolean => {
    const [, held = null] = entriesIn([value, snapshot])[index] ?? [];
    return !isNull(held) && !containerOf(held, snapshot);
  };
  // A number that is found at the label's index may be a child's too, by chance.
  const isTaken = (index: number): boolean =>
    hops.some(
      ({ from, to, key, snapshot }) =>
        key === index && entriesIn([from, snapshot]).filter(([, held]) => held === to).length < 2,
    );
  const labelIndex = [0, 1].find(
    (index) => !isTaken(index) && samples.every((sample) => isLabel(sample, index)),
  );
  if (labelIndex === undefined) return undefined;
  const listIndex = hops.every(({ length }) => length === 2) ? hops[0]?.key : undefined;
  const [length = 0, ...others] = new Set(samples.map((sample) => entriesIn(sample).length));
  const arity = others.length === 0 && listIndex === undefined ? length - 1 : 0;
  return { kind: 'labelled', labelIndex, listIndex, arity };
}

/** Learns what makes a node from the ways that calls took, and from the code that walks `variable`. */
export function schemaOf(hops: readonly Hop[], code: string, variable: string): Schema {
  const samples = hops
    .flatMap(({ from, to, snapshot }): Sample[] => [
      [from, snapshot],
      [to, snapshot],
    ])
    .filter((sample) => containerOf(...sample) === 'class' || entriesIn(sample).length > 0);
  const containers = new Set(samples.map((sample) => containerOf(...sample)));
  if (containers.has('class')) return recordSchema(hops, samples, []);
  if (containers.size !== 1 || loopsOver(code, variable)) return { kind: 'nested' };
  if (containers.has('list')) return labelledSchema(hops, samples) ?? { kind: 'nested' };

  const [first = [], ...rest] = samples.map((sample) => entriesIn(sample).map(([key]) => key));
  const sharedKeys = first.filter((key) => rest.every((keys) => keys.includes(key)));
  return sharedKeys.length > 0 ? recordSchema(hops, samples, sharedKeys) : { kind: 'nested' };
}
