import type { History } from '$lib/recording/recorded-call';
import type { RecordedObject } from '$lib/recording/recorded-object';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf, unquoted } from '$lib/recording/text';
import { isReference, type Value } from '$lib/recording/values';
import { least } from 'd3';
import { entriesOf, isNull, isWord, pointee, type Entry } from './entries';
import { LinkedNode, type Contents, type Link } from './node';
import { containerOf, type LabelledSchema, type RecordSchema, type Schema } from './schema';

const MAX_TEXT = 16;
const LETTERS = 26;
/** More than any list has items, so that the ranks of two lists stay apart. */
const LIST_RANKS = 100_000;
/** The fields that a node is most likely to go by, the likeliest first. */
const LABELS = [/^key$/, /^(val|value|data|item|elem|element|info)$/, /^(name|label|op|ch|char)/];

export const shortText = (value: Value, snapshot: Snapshot): string =>
  unquoted(textOf(value, snapshot, MAX_TEXT));

/** One node at one time, as it is being read. */
interface Reading {
  readonly key: string;
  readonly snapshot: Snapshot;
  readonly sources: RecordedObject[];
}

/** Reads a program's objects as nodes. */
export class ObjectNodes {
  private readonly nodes = new Map<string, LinkedNode>();

  constructor(
    private readonly recording: History,
    private readonly schema: Schema,
  ) {}

  /** Whether a value is the lack of a node: null, or what the program uses in its place. */
  isEmpty(value: Value, snapshot: Snapshot): boolean {
    const { schema } = this;
    if (schema.kind === 'nested') return false;
    if (isNull(value)) return true;
    if (schema.kind === 'records' && isReference(value) && schema.sentinels.has(value[0]))
      return true;
    return containerOf(value, snapshot) === 'list' && entriesOf(value, snapshot, 1)?.length === 0;
  }

  /** The node that a variable's value is. A number or a short tuple has no identity, and is none. */
  find(held: Value, snapshot: Snapshot): LinkedNode | undefined {
    const { schema } = this;
    const value = pointee(held, snapshot);
    if (!isReference(value) || this.isEmpty(value, snapshot)) return undefined;
    const isNode =
      schema.kind === 'records' ? schema.isNode(value, snapshot) : containerOf(value, snapshot);
    return isNode ? this.nodeOf(value, '') : undefined;
  }

  /** A value with no identity is known by the place where it is held. */
  nodeOf(value: Value, place: string): LinkedNode {
    const key = isReference(value) ? `${value[0]}` : `${place}=${JSON.stringify(value)}`;
    let node = this.nodes.get(key);
    if (!node) {
      node = new LinkedNode(key, this.recording.objectOf(value)?.made ?? 0, (time, sources) =>
        this.read(value, { key, snapshot: new Snapshot(this.recording, time), sources }),
      );
      this.nodes.set(key, node);
    }
    return node;
  }

  private open(value: Value, { snapshot, sources }: Reading): Entry[] | undefined {
    const object = this.recording.objectOf(value);
    if (object) sources.push(object);
    return entriesOf(value, snapshot)?.map(([key, held]) => [key, pointee(held, snapshot)]);
  }

  private link(name: string, rank: number, value: Value, { key, snapshot }: Reading): Link {
    const to = this.isEmpty(value, snapshot) ? null : this.nodeOf(value, `${key}.${rank}`);
    return { name, rank, to, value };
  }

  /** The links to the items of a list or a dictionary. */
  private listed(list: Value, firstRank: number, reading: Reading): Link[] {
    const entries = this.open(list, reading) ?? [];
    const hasKeys = containerOf(list, reading.snapshot) !== 'list';
    const isAlphabet = entries.length === LETTERS && entries.some(([, held]) => isNull(held));
    return entries.flatMap(([key, held], index) => {
      if (isWord(held, '?')) return [];
      const name = shortText(key, reading.snapshot);
      const link = this.link(name, firstRank + index, held, reading);
      if (link.to && hasKeys) link.to.heldAs = name;
      else if (link.to && isAlphabet) link.to.heldAs = String.fromCharCode(97 + index);
      return [{ ...link, isListed: true }];
    });
  }

  private read(value: Value, reading: Reading): Contents {
    const { schema } = this;
    const { snapshot } = reading;
    const entries = this.open(value, reading);
    const container = containerOf(value, snapshot);
    if (!entries) return { label: value, text: shortText(value, snapshot), links: [] };
    if (schema.kind === 'records' && (container === 'class' || schema.isNode(value, snapshot)))
      return this.readRecord(value, entries, schema, reading);
    if (schema.kind === 'labelled' && container === 'list' && entries.length > schema.labelIndex)
      return this.readLabelled(entries, schema, reading);
    const isTuple = (this.recording.objectOf(value)?.type ?? 'tuple') === 'tuple';
    const text = container !== 'list' ? '{ }' : isTuple ? '( )' : '[ ]';
    return { text, links: this.listed(value, 0, reading) };
  }

  private readLabelled(entries: Entry[], schema: LabelledSchema, reading: Reading): Contents {
    const label = entries[schema.labelIndex]?.[1] ?? null;
    const links = entries
      .filter(([index]) => index !== schema.labelIndex)
      .flatMap(([index, held], rank) =>
        index === schema.listIndex
          ? this.listed(held, (rank + 1) * LIST_RANKS, reading)
          : [{ ...this.link(String(index), rank, held, reading), isListed: schema.arity === 0 }],
      );
    return { label, text: shortText(label, reading.snapshot), links };
  }

  private readRecord(
    value: Value,
    entries: Entry[],
    schema: RecordSchema,
    reading: Reading,
  ): Contents {
    const { snapshot } = reading;
    const known = new Map(
      entries.flatMap(([key, held]) => (isWord(held, '?') ? [] : [[String(key), held] as const])),
    );
    if (entries.length > 0 && known.size === 0) return { text: '?', links: [], isBlank: true };
    const linksIn = (names: readonly string[]): Link[] =>
      names.flatMap((name, rank) => {
        const held = known.get(name);
        return held === undefined ? [] : [this.link(name, rank, held, reading)];
      });
    const links = [
      ...linksIn(schema.fields),
      ...schema.lists.flatMap((name, index) =>
        this.listed(known.get(name) ?? null, (index + 1) * LIST_RANKS, reading),
      ),
    ];
    const backLinks = linksIn(schema.backFields);

    for (const name of [...schema.fields, ...schema.lists, ...schema.backFields])
      known.delete(name);
    const data = [...known].filter(
      ([, held]) =>
        !isNull(held) && typeof held !== 'boolean' && !/^(\\0)?$/.test(shortText(held, snapshot)),
    );
    const [, label] =
      least(data, ([name, held]) => {
        const liking = LABELS.findIndex((pattern) => pattern.test(name.replace(/^_+/, '')));
        return liking >= 0 ? liking : LABELS.length + Number(!!containerOf(held, snapshot));
      }) ?? [];
    if (label !== undefined) {
      this.open(label, reading);
      return { label, text: shortText(label, snapshot), links, backLinks };
    }
    // Where there is a class for each kind of node, as in `Sum` and `Product`, its name is the label.
    const isNamed = schema.lists.length === 0 && containerOf(value, snapshot) === 'class';
    const text = (isNamed && this.recording.objectOf(value)?.type) || '';
    return { text, links, backLinks, isFlagged: [...known.values()].includes(true) };
  }
}
