import type { Solver } from '$lib/hanoi/solver';
import { pegNamesLike } from '$lib/settings/parsers';
import { readSettings } from '$lib/settings/read';
import type { Name, Problem, Written } from '$lib/settings/schema';

/** The settings that hold for both sides, each after those that it depends on. */
export const SHARED_NAMES = [
  ...(['disks', 'pegs', 'from', 'to', 'speed', 'theme', 'lang', 'caption'] as const),
  // Only for the links to the player.
  ...(['code', 'order', 'format'] as const),
] as const satisfies Name[];

const sameName = (a: string, b?: string): boolean => a.toLowerCase() === b?.trim().toLowerCase();

/** Adds or drops a spare, so that the first and last pegs, `from` and `to` keep their names. */
function pegsFor({ pegCount }: Solver, { pegs, from, to }: Written): string | undefined {
  const names = pegNamesLike(pegs).read(pegs ?? '');
  if (!names || names.length === pegCount) return pegs;
  if (names.length < pegCount) {
    const unused = [...'DEFG'].find((letter) => !names.some((name) => sameName(name, letter)));
    return [...names.slice(0, -1), unused, names.at(-1)].join();
  }
  const ends = [from ?? names[0], to ?? names.at(-1)];
  const spare = names.findLast((name) => !ends.some((end) => sameName(name, end)));
  return names.filter((name) => name !== spare).join();
}

const asAsked = (solver: Solver, shared: Written): Written => ({
  ...shared,
  solver: solver.name,
  pegs: pegsFor(solver, shared),
});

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
