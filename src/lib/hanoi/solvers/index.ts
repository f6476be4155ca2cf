import type { Solver } from '../solver';

const folders = import.meta.glob<Solver>('./*/index.ts', { eager: true, import: 'solver' });

/** Every folder here is a solver. */
export const SOLVERS: readonly Solver[] = Object.values(folders).sort((a, b) => a.rank - b.rank);
