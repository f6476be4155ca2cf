import { randomLcg, range, shuffler } from 'd3';
import { expect, test } from 'vitest';
import { findFix } from '$lib/hanoi/diagnosis/fix';
import { faultsOf } from '$lib/hanoi/programs/round';
import { runProgram } from '../support/engines.js';
import { sample } from '../support/sample.js';
import { solverFrom } from '../support/solvers/index.js';

const SEEDS = range(1000);
const LONG = 1_800_000;

test(
  'a right solver is called solved, in any style',
  async () => {
    for (const seed of sample(SEEDS, 0.05, 'right')) {
      const { language, source, input, disks } = solverFrom(seed);
      const { verdict, solver } = await runProgram(language, source, input);
      expect([verdict, solver?.rounds[0].judgement.disks], source).toEqual(['solved', disks]);
    }
  },
  LONG,
);

test(
  'a mutant that fails is never called solved, and nearly always has just its own line blamed',
  async () => {
    const outcomes = { exact: [], untold: [], misblamed: [] };
    for (const seed of sample(SEEDS, 0.04, 'wrong')) {
      const { language, input, mutants } = solverFrom(seed);
      const failing = mutants().filter(({ solves }) => solves === false);
      for (const { source, line } of shuffler(randomLcg(seed))(failing).slice(0, 3)) {
        const { verdict, solver } = await runProgram(language, source, input);
        expect(verdict, source).not.toBe('solved');
        const faults = solver ? faultsOf(solver.deciding) : [];
        // A step that was removed has no line, but a base case that lacks it may be marked.
        const isOwn = (fault) =>
          [line].flat().includes(fault.line) || (!line && /idle|overshoots|stops/.test(fault.kind));
        const outcome =
          faults.length === 0 ? 'untold' : faults.every(isOwn) ? 'exact' : 'misblamed';
        outcomes[outcome].push(source);
      }
    }
    const { exact, untold, misblamed } = outcomes;
    expect(misblamed.length, misblamed.join('\n\n')).toBeLessThan(exact.length / 30);
    expect(untold.length, untold.join('\n\n')).toBeLessThan(exact.length / 7);
  },
  LONG,
);

test.each(['wrong order', 'decrement', 'dropped result', 'early return', 'base test'])(
  'most mutants of the kind “%s” get a fix that solves the puzzle',
  async (kind) => {
    const fixed = [];
    for (let seed = 0; fixed.length < 6; seed++) {
      const { language, input, mutants } = solverFrom(seed);
      const mutant = mutants().find((one) => one.kind === kind && one.solves === false);
      if (!mutant) continue;
      const rerun = (source) => runProgram(language, source, input);
      const fix = await findFix(await rerun(mutant.source), rerun);
      fixed.push(fix && (await rerun(fix.source)).verdict);
    }
    expect(fixed.filter((verdict) => verdict === 'solved').length).toBeGreaterThanOrEqual(4);
  },
);
