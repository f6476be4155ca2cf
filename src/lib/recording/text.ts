import type { ProgramLanguage } from './events';
import type { Snapshot, Target } from './snapshot';
import { pairsIn, type Value } from './values';

/** How a language writes its values. */
interface Notation {
  readonly words: Readonly<Record<'null' | 'true' | 'false', string>>;
  readonly quote: string;
  readonly field: string;
  readonly record: (type: string) => readonly [string, string];
}

const COMPILED: Notation = {
  words: { null: 'null', true: 'true', false: 'false' },
  quote: '"',
  field: '=',
  record: () => ['{', '}'],
};

const NOTATIONS: Record<ProgramLanguage, Notation> = {
  python: {
    words: { null: 'None', true: 'True', false: 'False' },
    quote: "'",
    field: '=',
    record: (type) => [`${type}(`, ')'],
  },
  javascript: { ...COMPILED, quote: "'", field: ': ' },
  c: COMPILED,
  cpp: COMPILED,
  java: COMPILED,
};

const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\r': 'r', '\0': '0' };

const quoted = (text: string, quote: string): string =>
  quote +
  text.replace(/[\\\n\t\r\0'"]/g, (sign) =>
    /['"]/.test(sign) && sign !== quote ? sign : `\\${ESCAPES[sign] ?? sign}`,
  ) +
  quote;

export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** A value as its language would write it, cut short at `most` characters. */
export function textOf(value: Value, snapshot: Snapshot, most = 80): string {
  const { words, quote, field, record } = NOTATIONS[snapshot.recording.program.language];
  const open = new Set<string>();
  let text = '';

  function writeAll<T>(
    left: string,
    items: readonly T[],
    each: (item: T) => void,
    right: string,
  ): void {
    text += left;
    for (const [index, item] of items.entries()) {
      if (text.length > most) return;
      if (index > 0) text += ', ';
      each(item);
    }
    text += right;
  }

  function writeTarget(target: Target): void {
    if (target.kind === 'string') return write(target.text);
    if (open.has(target.key) || text.length > most) return void (text += '…');
    open.add(target.key);
    if (target.kind === 'value') {
      if (target.key) text += '→';
      write(target.value);
    } else {
      const { cells } = target;
      const pair = ([key, held]: [Value, Value]): void => {
        if (target.kind === 'record') text += `${String(key)}${field}`;
        else writeAll('', [key], write, ': ');
        write(held);
      };
      const [left, right] = target.kind === 'record' ? record(target.type) : ['{', '}'];
      if (target.kind === 'set') writeAll('{', cells, write, '}');
      else if (target.kind !== 'list') writeAll(left, pairsIn(cells), pair, right);
      else if (target.type === 'tuple') writeTuple(cells);
      else writeAll('[', cells, write, ']');
    }
    open.delete(target.key);
  }

  const writeTuple = (items: readonly Value[]): void =>
    writeAll('(', items, write, items.length === 1 ? ',)' : ')');

  function write(item: Value): void {
    // No cell is shorter than a character, so the rest could not be shown.
    const target = snapshot.follow(item, 2 * Math.ceil(most / 2));
    if (target) writeTarget(target);
    else if (typeof item === 'string') text += quoted(item.slice(0, most), quote);
    else if (typeof item === 'number') text += item;
    else if (item === null || typeof item === 'boolean') text += words[`${item}`];
    else if ('tuple' in item) writeTuple(item.tuple);
    else if ('char' in item) text += quoted(item.char, "'");
    else if ('number' in item) text += item.number;
    else if ('word' in item) text += item.word;
  }

  write(value);
  return clipped(text, most);
}

/** `A` for `'A'`. */
export const unquoted = (text: string): string => text.replace(/^(['"])(.*)\1$/s, '$2');
