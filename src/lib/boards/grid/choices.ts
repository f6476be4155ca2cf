import type { BoardChoice } from '$lib/player/board/data-board';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recursion } from '$lib/recording/recursion';
import { pairsIn, type Value } from '$lib/recording/values';
import { textsOf, variablesOf, type Variable } from '../variables';
import { arrayGrids } from './arrays';
import { queensGrid } from './columns';
import { memoGrid } from './memos';

/** The fields of a variable that holds an object, as `maze->cells` is of `maze`. */
function fieldsOf(holder: Variable, first: RecordedCall): Variable[] {
  const fieldsIn = (call: RecordedCall, time: number): [Value, Value][] => {
    const object = call.recording.objectOf(holder.valueIn(call, time));
    return object?.kind === 'record' ? pairsIn(object.cellsAt(time)) : [];
  };
  return fieldsIn(first, first.start).map(([field]) => ({
    name: String(field),
    kind: 'field',
    valueIn: (call, time = call.start) => fieldsIn(call, time).find(([own]) => own === field)?.[1],
  }));
}

export function gridChoices(recursion: Recursion): BoardChoice[] {
  const [first] = recursion.descents[0] ?? [];
  if (!first) return [];
  const own = variablesOf(recursion);
  const variables = [...own, ...own.flatMap((holder) => fieldsOf(holder, first))].filter(
    (variable, index, all) =>
      typeof variable.valueIn(first) === 'object' &&
      all.findIndex(({ name }) => name === variable.name) === index,
  );
  const texts = textsOf(recursion);
  const onRequest = variables
    .flatMap((one) => queensGrid(recursion, one, texts) ?? memoGrid(recursion, one) ?? [])
    .map((grid) => ({ grid, rule: undefined }));
  return [...arrayGrids(recursion, variables, texts), ...onRequest].map(({ grid, rule }) => ({
    kind: 'grid',
    name: grid.variable.name,
    rule,
    load: async () => (await import('./board')).gridBoard(recursion, grid),
  }));
}
