import type { BoardChoice, DataBoard } from '$lib/player/board/data-board';
import type { Recursion } from '$lib/recording/recursion';
import { adjacencyIn } from './adjacency';
import { hopsIn, parametersIn, walkerOf } from './descents';

const RULE = 2;
const MAX_OTHERS = 2;

export function linksChoices(recursion: Recursion): BoardChoice[] {
  const { recording, roles, definition } = recursion;
  const others = roles.recursive.filter((other) => other !== definition).slice(0, MAX_OTHERS);
  for (const candidate of [definition, ...others]) {
    const walker = walkerOf(recording, candidate);
    const [parameter] = parametersIn(hopsIn(walker));
    const isMain = candidate === definition;
    if (parameter !== undefined) {
      const name = candidate.parameters[parameter]?.name ?? null;
      const load = async (): Promise<DataBoard> =>
        (await import('./board')).objectsBoard(recursion, walker);
      return [{ kind: 'links', name, rule: isMain ? RULE : undefined, load }];
    }
    const adjacency = isMain ? adjacencyIn(recursion, walker) : undefined;
    if (adjacency) {
      const load = async (): Promise<DataBoard> =>
        (await import('./board')).graphBoard(recursion, adjacency);
      return [{ kind: 'links', name: adjacency.table.name, rule: RULE, load }];
    }
  }
  return [];
}
