import type { Unread } from '../reading/types';
import type { Attempt } from '$lib/hanoi/rules';
import type { Recording } from '$lib/recording/recording';
import { unquoted } from '$lib/recording/text';
import { forEachInSlices, yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Peg } from '../tower';
import { greatest, group, sort, sum } from 'd3';
import { listActionsIn, printsIn, type Action } from './actions';
import { movesOnLists } from './list-moves';
import type { ReadPacked } from './packed-moves';
import { itemsOf, shareOut } from './returned-items';
import type { FoundMoves, ProgramMove } from './found-moves';

export interface MoveSearch {
  readonly found: FoundMoves | undefined;
  /** Moves on lists, even where the printed ones are those that count. */
  readonly onLists: FoundMoves | undefined;
  /** Why what was printed gave no moves. */
  readonly unread: Unread | undefined;
}

/** Of the longest lists, only this many are read. */
const MAX_LISTS_READ = 3;

/** Reads actions as one text. A move belongs to the action that finished it. */
async function read(
  via: FoundMoves['via'],
  actions: readonly Action[],
  readPacked: ReadPacked,
): Promise<FoundMoves | Unread> {
  const texts = actions.map(({ kind, text }) =>
    kind === 'print' || kind === 'append' ? text : `${unquoted(text).replace(/\\n$/, '')}\n`,
  );
  const reading = await readPacked(texts.join(''));
  if (reading.kind !== 'read') return reading;
  const { disks, froms, tos, ends, runStarts } = reading;
  const runs: ProgramMove[][] = [];
  let [index, length] = [0, texts[0]?.length ?? 0];
  await forEachInSlices(ends, (end, move) => {
    while (length < end) length += texts[++index]?.length ?? Infinity;
    if (move === runStarts[runs.length]) runs.push([]);
    const [disk = NaN, from = 0, to = 0] = [disks[move], froms[move], tos[move]];
    const action = actions[index] as Action;
    runs.at(-1)?.push({ disk: isNaN(disk) ? undefined : disk, from, to, action });
  });
  return { via, pegs: reading.pegs, runs };
}

const countOf = ({ runs }: FoundMoves): number => sum(runs, ({ length }) => length);

/** A text is as long as its lines are many, however small the pieces that it is built from. */
const linesIn = (actions: readonly Action[]): number =>
  sum(actions, ({ kind, text }) => Number(kind !== 'append' || text.includes('\n')));

/** Moves that were collected: pushed on a list, yielded, appended to a string, or returned. */
async function gathered(
  { calls }: Recording,
  onLists: readonly Action[],
  readPacked: ReadPacked,
): Promise<FoundMoves | undefined> {
  const added = onLists.filter(
    ({ kind, text }) => kind === 'append' || (kind === 'push' && isNaN(Number(text))),
  );
  const lists = sort(group(added, ({ list }) => list).values(), (list) => -linesIn(list)).filter(
    linesIn,
  );
  const candidates = lists.slice(0, MAX_LISTS_READ);
  // Only a recursion's outermost call has the whole list.
  const outermost = calls.filter((call) => call.caller?.name !== call.name && itemsOf(call));
  const longest = greatest(outermost, (call) => itemsOf(call)?.length);
  if (longest && itemsOf(longest)?.length !== (lists[0] && linesIn(lists[0]))) {
    candidates.push(await shareOut(longest));
  }
  const readings: (FoundMoves | Unread)[] = [];
  for (const actions of candidates) readings.push(await read('gathered', actions, readPacked));
  return greatest(
    readings.filter((found) => 'runs' in found),
    countOf,
  );
}

function sameMoves(a: FoundMoves, b: FoundMoves): boolean {
  const [left, right] = [a.runs.flat(), b.runs.flat()];
  const same = (one: Peg, other: Peg = -1): boolean => a.pegs[one] === b.pegs[other];
  const isAlike = ({ from, to }: Attempt, index: number): boolean =>
    same(from, right[index]?.from) && same(to, right[index]?.to);
  return left.length === right.length && left.every(isAlike);
}

/** What is printed counts. Otherwise it is what happens on lists, or else what is collected. */
export async function findMoves(recording: Recording, readPacked: ReadPacked): Promise<MoveSearch> {
  const printed = await read('printed', printsIn(recording), readPacked);
  const actions = await listActionsIn(recording);
  await yieldToBrowser();
  const onLists = movesOnLists(actions);
  await yieldToBrowser();
  if (!('runs' in printed)) {
    const found = onLists ?? (await gathered(recording, actions, readPacked));
    return { found, onLists, unread: printed };
  }

  // Moves that are collected and printed at the end were really made where they were collected.
  const printers = new Set();
  printed.runs.some((moves) => moves.some(({ action }) => printers.add(action.call).size >= 3));
  const collected = printers.size < 3 ? await gathered(recording, actions, readPacked) : undefined;
  return {
    found: collected && sameMoves(collected, printed) ? collected : printed,
    onLists,
    unread: undefined,
  };
}
