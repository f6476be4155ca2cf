import { readMoves, type Unread } from '../reading/read';
import type { Attempt } from '../rules';
import type { Peg } from '$lib/trace/run';
import { bisectLeft, cumsum, greatest, group } from 'd3';
import { unquoted, type Deed, type History } from './history';
import { movesOnLists } from './list-moves';
import { shareOut, type Shares } from './returned-items';

/** A move, and the deed that made it. */
export interface Placed extends Attempt {
  readonly deed: Deed;
}

export interface Found {
  readonly via: 'printed' | 'lists' | 'gathered';
  readonly pegs: readonly string[];
  readonly runs: readonly (readonly Placed[])[];
  readonly pegOfList?: ReadonlyMap<number, Peg>;
  /** For moves in a returned list: where they go among the calls' other steps. */
  readonly bodies?: Shares['bodies'];
}

export interface Findings {
  readonly found: Found | undefined;
  /** Moves on lists, even where the printed ones are those that count. */
  readonly onLists: Found | undefined;
  /** Why what was printed gave no moves. */
  readonly unread: Unread | undefined;
}

/** Of the longest lists, only this many are read. */
const MAX_LISTS_READ = 3;

/** Reads deeds as one text. A move belongs to the deed that finished it. */
function read(via: Found['via'], deeds: readonly Deed[]): Found | Unread {
  const texts = deeds.map(({ kind, text }) =>
    kind === 'print' || kind === 'append' ? text : `${unquoted(text).replace(/\\n$/, '')}\n`,
  );
  const reading = readMoves(texts.join(''));
  if (reading.kind !== 'read') return reading;
  const ends = cumsum(texts, ({ length }) => length);
  const runs = reading.runs.map((moves) =>
    moves.map(({ disk, from, to, end }) => ({
      disk,
      from,
      to,
      deed: deeds[bisectLeft(ends, end)] as Deed,
    })),
  );
  return { via, pegs: reading.pegs, runs };
}

const countOf = ({ runs }: Found): number => runs.reduce((sum, { length }) => sum + length, 0);

/** Moves that were collected: pushed on a list, yielded, appended to a string, or returned. */
function gathered({ deeds, calls }: History): Found | undefined {
  const added = deeds.filter(
    ({ kind, text }) => kind === 'append' || (kind === 'push' && isNaN(Number(text))),
  );
  const lists = [...group(added, ({ list }) => list).values()].sort((a, b) => b.length - a.length);
  const candidates = lists.slice(0, MAX_LISTS_READ).map((list) => read('gathered', list));

  // Only a recursion's outermost call has the whole list.
  const outermost = calls.filter(({ name, caller, items }) => items && caller?.name !== name);
  const longest = greatest(outermost, ({ items = [] }) => items.length);
  if (longest && longest.items?.length !== lists[0]?.length) {
    const { deeds: included, bodies } = shareOut(longest);
    candidates.push({ ...read('gathered', included), bodies } as Found | Unread);
  }
  return greatest(
    candidates.filter((found) => 'runs' in found),
    countOf,
  );
}

function sameMoves(a: Found, b: Found): boolean {
  const [left, right] = [a.runs.flat(), b.runs.flat()];
  const route = ({ pegs }: Found, move: Attempt | undefined): string =>
    move ? `${pegs[move.from]} ${pegs[move.to]}` : '';
  return (
    left.length === right.length &&
    left.every((move, index) => route(a, move) === route(b, right[index]))
  );
}

/** What is printed counts. Otherwise it is what happens on lists, or else what is collected. */
export function findMoves(history: History): Findings {
  const printed = read(
    'printed',
    history.deeds.filter(({ kind }) => kind === 'print'),
  );
  const onLists = movesOnLists(history);
  if (!('runs' in printed))
    return { found: onLists ?? gathered(history), onLists, unread: printed };

  // Moves that are collected and printed at the end were really made where they were collected.
  const printers = new Set(printed.runs.flat().map(({ deed }) => deed.call));
  const collected = printers.size < 3 ? gathered(history) : undefined;
  return {
    found: collected && sameMoves(collected, printed) ? collected : printed,
    onLists,
    unread: undefined,
  };
}
