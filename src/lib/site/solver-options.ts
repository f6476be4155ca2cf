import { SOLVERS } from '$lib/hanoi/solvers';
import type { HanoiWords } from '$lib/hanoi/words';
import { storyOf } from '$lib/hanoi/player/narrate';

/** Every solver's name and title, for a menu. */
export const solverOptions = (words: HanoiWords): [string, string][] =>
  SOLVERS.map((solver) => [solver.name, storyOf(words, solver).title]);
