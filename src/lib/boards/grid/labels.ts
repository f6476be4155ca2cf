import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { sameValue } from '$lib/recording/values';
import { knownTime, type Grid } from './grid';
import { pointOf } from './place';
import { cellAt } from './sheet';

type Labels = (call: RecordedCall) => readonly string[] | undefined;

/** Labels for the calls that their arguments tell apart badly, or not at all. */
export function labelsFor(recursion: Recursion, { place, sheetIn }: Grid): Labels | undefined {
  const { definition, descents } = recursion;
  const changing = definition.parameters
    .map(({ name }) => name)
    .filter((name) => descents.some(([a, b]) => !sameValue(a.argument(name), b.argument(name))));
  const integers = changing.filter((name) => Number.isInteger(descents[0]?.[0].argument(name)));

  /** `solve(board)` goes by the choice that its parent has just made. */
  const byChoice: Labels = (call) => {
    const parent = recursion.parentOf(call);
    if (!parent) return ['()'];
    if (knownTime(recursion, call.start) < call.start) return undefined;
    const [point, sheet] = [pointOf(place, parent, call.start), sheetIn(call, call.start)];
    const cell = point && sheet ? cellAt(sheet, point) : null;
    return point && cell !== null ? [`[${point.join('][')}]=${cell}`, `${cell}`] : undefined;
  };
  /** A path or a copy of the grid that is handed down would only make a label long. */
  const byIntegers: Labels = (call) => {
    const values = integers.map((name) => call.argument(name));
    if (!values.every(Number.isInteger)) return undefined;
    const named = integers.length === 1 ? `${integers[0]} ` : '';
    return [`(${named}${values.join(', ')})`, values.join(',')];
  };

  if (!place || (place.moves && integers.length === 0 && changing.length > 0)) return undefined;
  if (integers.length > 0 && integers.length === changing.length) return undefined;
  const labels = integers.length === 0 ? byChoice : byIntegers;
  return (call) => (call.definition === definition ? labels(call) : undefined);
}
