import type { Judgement } from '../reading/judge';
import type { Peg, Role, Tower } from '../tower';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { roleNamed } from '../programs/names';
import type { Signature } from '../programs/signature';
import type { Sizes } from '../programs/size';
import { greatest } from 'd3';

/** How to read the arguments of a solver's calls, and of its helpers'. */
export interface Solving extends Signature {
  readonly sizes: Sizes;
  /** -1 for a parameter that holds no peg. */
  pegOf(call: RecordedCall, parameter: string): Peg;
}

/** Which parameter has which role. */
export interface Roles {
  readonly source: string;
  readonly target: string;
  /** Absent where the function works its spare out. */
  readonly spare?: string;
}

export function allRoles({ pegParameters: names }: Signature): Roles[] {
  return names.flatMap((source) =>
    names
      .filter((target) => target !== source)
      .map((target) => ({
        source,
        target,
        spare: names.find((name) => name !== source && name !== target),
      })),
  );
}

export function towerOf(call: RecordedCall, solving: Solving, roles: Roles): Tower {
  const peg = (parameter: string): number => solving.pegOf(call, parameter);
  const [source, target] = [peg(roles.source), peg(roles.target)];
  const spare = roles.spare === undefined ? 3 - source - target : peg(roles.spare);
  return { n: solving.sizes.ofCall(call), source, spare, target };
}

/** How many parameters are named for their roles, or -1 if any is named for another. */
export function agreement(roles: Roles): number {
  const claims = Object.entries(roles).flatMap(([role, name]: [string, string | undefined]) => {
    const named = name && roleNamed(name);
    return named ? [named === (role as Role)] : [];
  });
  return claims.every(Boolean) ? claims.length : -1;
}

/** For a run with nothing to diagnose: the roles that its moves bear out, or else its names. */
export function likeliestRoles(
  first: RecordedCall,
  solving: Solving,
  { from, to }: Judgement,
): Roles | undefined {
  return greatest(allRoles(solving), (roles) => {
    const { source, target } = towerOf(first, solving, roles);
    return 4 * (Number(source === from) + Number(target === to)) + agreement(roles);
  });
}
