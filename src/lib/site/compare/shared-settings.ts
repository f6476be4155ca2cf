import type { Solver } from '$lib/hanoi/solver';
import { pegNamesLike } from '$lib/hanoi/settings/parsers';
import { pegsFor } from '$lib/hanoi/settings/peg-count';
import { readSettings, type Name } from '$lib/hanoi/settings';
import type { Problem, Written } from '$lib/settings/schema';

/** The settings that hold for both sides, each after those that it depends on. */
export const SHARED_NAMES = [
  ...(['disks', 'pegs', 'from', 'to', 'speed', 'theme', 'lang', 'caption'] as const),
  // Only for the links to the player.
  ...(['code', 'order', 'format'] as const),
] as const satisfies Name[];

/** Fits the names to a solver as Options does, with one peg more or fewer where it needs that. */
function asAsked(solver: Solver, shared: Written): Written {
  const { pegs = '', ...others } = shared;
  const count = pegNamesLike(pegs).read(pegs)?.length ?? solver.pegCount;
  if (count === solver.pegCount) return { ...shared, solver: solver.name };
  const named = readSettings({ ...shared, solver: count > 3 ? 'four-pegs' : 'classic' });
  return { ...pegsFor(solver, named.settings, []), ...others, solver: solver.name };
}

/** A pair of pegs is taken or left as a whole. */
const groupOf = (name: string): string => (name === 'to' ? 'from' : name);

/** One side's settings. What only the other solver can take is left at its default. */
export function sideSettings(solver: Solver, shared: Written): Written {
  const asked = asAsked(solver, shared);
  const refused = readSettings(asked).problems.map(({ name }) => groupOf(name));
  return Object.fromEntries(
    Object.entries(asked).filter(([name]) => !refused.includes(groupOf(name))),
  );
}

/** Keeps each setting that one of the solvers can take, and says what is wrong with the others. */
export function readShared(
  written: Written,
  solvers: readonly Solver[],
): { shared: Written; problems: Problem[] } {
  const shared: Written = {};
  const problems: Problem[] = [];
  for (const name of SHARED_NAMES) {
    const value = written[name]?.trim();
    if (!value) continue;
    const objections = solvers.map((solver) =>
      readSettings(asAsked(solver, { ...shared, [name]: value })).problems.find(
        (problem) => groupOf(problem.name) === groupOf(name),
      ),
    );
    if (objections[0] && objections.every(Boolean)) problems.push(objections[0]);
    else shared[name] = value;
  }
  return { shared, problems };
}
