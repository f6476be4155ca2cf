import { exact } from '$lib/ui/numbers';

export const en = {
  title: 'Compare two solvers',
  sides: ['Left solver', 'Right solver'] as [string, string],
  progress: (moves: bigint, total: bigint): string => `${exact(moves)} of ${exact(total)}`,
  finished: 'Finished',
  watch: 'See its calls',
};
