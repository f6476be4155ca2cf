import fc from 'fast-check';
import { SOLVERS } from '$lib/hanoi/solvers';
import { pairsOf, SOLVER_NAMES } from './reference.js';

fc.configureGlobal({ seed: 1883, numRuns: 200 });

export const solverNamed = (name) => SOLVERS.find((solver) => solver.name === name);

export const runOf = (name, n, source = 0, target = 2) =>
  solverNamed(name).solve({ n, source, target });

/** Any solver, with any pair of pegs that it takes. */
export const anyPuzzle = (maxDisks) =>
  fc.constantFrom(...SOLVER_NAMES).chain((solver) =>
    fc.record({
      solver: fc.constant(solver),
      n: fc.integer({ min: 0, max: maxDisks }),
      pair: fc.constantFrom(...pairsOf(solver)),
    }),
  );
