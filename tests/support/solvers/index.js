// Right Tower of Hanoi programs in the styles that learners write, and their one-line mutants.
// Nothing here uses the product, so that the product can be measured against it.
import { createHash } from 'node:crypto';
import { randomLcg } from 'd3';
import { mutationsOf } from './mutations.js';
import { planOf } from './plan.js';
import { render } from './render.js';
import { solves } from './solves.js';
import { chooseStyle } from './style.js';

/** The program for a whole-number seed. `mutants` is a function, since there are dozens. */
export function solverFrom(seed) {
  // The generator is linear, so neighbouring seeds would make related choices unless hashed.
  const hash = createHash('sha256').update(String(seed)).digest().readUInt32BE();
  const style = chooseStyle(randomLcg(hash));
  const plan = planOf(style);
  const { source } = render(plan, style);
  return {
    language: style.language,
    source,
    input: ['input', 'prompt text'].includes(style.given) ? `${style.disks}\n` : '',
    disks: style.disks,
    style,
    mutants: () => mutantsOf(plan, style, source),
  };
}

/**
 * Each is `{ source, kind, part, line, solves }`. `line` is a number, a list if several lines could
 * fairly be blamed, or undefined if something is missing. `solves` is undefined where a reader of
 * the mutant could fairly say either.
 */
function mutantsOf(rightPlan, style, rightSource) {
  const mutants = new Map();
  for (const { kind, part, plan } of mutationsOf(rightPlan, style)) {
    const { source, marked } = render(plan, style);
    if (source === rightSource || mutants.has(source)) continue;
    const lines = kind === 'wrong order' ? marked : changedAmong(marked, source, rightSource);
    const line = lines.length > 1 ? lines : lines[0];
    mutants.set(source, { source, kind, part, line, solves: solves(plan, style, kind) });
  }
  return [...mutants.values()];
}

/** A step may take several lines, of which only one was changed. */
function changedAmong(numbers, source, rightSource) {
  const [lines, rightLines] = [source.split('\n'), rightSource.split('\n')];
  if (lines.length !== rightLines.length) return numbers;
  return numbers.filter((number) => lines[number - 1] !== rightLines[number - 1]);
}
