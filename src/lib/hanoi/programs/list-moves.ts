import { nameOfList } from './arguments';
import type { Action } from './actions';
import type { FoundMoves, ProgramMove } from './found-moves';

interface Carry {
  readonly item: string;
  readonly from: number;
  readonly to: number;
  readonly action: Action;
}

/** A pop and a push of one item, in either order. Putting an item back where it was is no move. */
function carriesIn(actions: readonly Action[]): Carry[] {
  const carries: Carry[] = [];
  const lifted = new Map<string, number>();
  let copied: Action | undefined;
  for (const action of actions) {
    const { kind, text: item, list = 0 } = action;
    if (kind === 'push') {
      const from = lifted.get(item);
      lifted.delete(item);
      copied = from === undefined ? action : undefined;
      if (from !== undefined && from !== list) carries.push({ item, from, to: list, action });
    } else if (kind === 'pop') {
      if (copied?.text === item && copied.list !== list) {
        carries.push({ item, from: list, to: copied.list ?? 0, action: copied });
      } else lifted.set(item, list);
      copied = undefined;
    }
  }
  return carries;
}

/** The moves made on lists that are used as pegs. */
export function movesOnLists(actions: readonly Action[]): FoundMoves | undefined {
  const carries = carriesIn(actions);
  const lists = [...new Set(carries.flatMap(({ from, to }) => [from, to]))].sort((a, b) => a - b);
  if (lists.length < 2 || lists.length > 3) return undefined;

  const given = lists.map((list) => {
    const { call, time } = actions.find((action) => action.list === list) as Action;
    return nameOfList(list, call, time);
  });
  const usable =
    new Set(given).size === given.length && given.every((name) => /^[\p{L}\d_]{1,20}$/u.test(name));
  const names = usable ? given : [...'ABC'].slice(0, lists.length);
  const pegs = names.length < 3 ? [...names, '?'] : [...names];
  if (names.every(({ length }) => length === 1)) pegs.sort();

  // The items are sizes, which need not be 1, 2, 3.
  const sizes = [...new Set(carries.map(({ item }) => Number(item)))].sort((a, b) => a - b);
  const numbered = sizes.every(Number.isInteger);
  const asGiven = numbered && (sizes[0] ?? 0) > 0 && (sizes.at(-1) ?? 0) <= 9;
  const diskOf = (item: string): number =>
    asGiven ? Number(item) : sizes.indexOf(Number(item)) + 1;

  const pegOfList = new Map(lists.map((list, index) => [list, pegs.indexOf(names[index] ?? '')]));
  const moves = carries.map(({ item, from, to, action }): ProgramMove => ({
    disk: numbered ? diskOf(item) : undefined,
    from: pegOfList.get(from) ?? 0,
    to: pegOfList.get(to) ?? 0,
    action,
  }));
  return { via: 'lists', pegs, runs: [moves], pegOfList };
}
