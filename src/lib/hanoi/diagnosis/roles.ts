import type { Judgement } from '../reading/judge';
import type { Role, Tower } from '../tower';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { argumentKey } from '$lib/hanoi/programs/arguments';
import { roleNamed } from '../programs/names';
import { countIn, type Signature } from '../programs/signature';
import { greatest } from 'd3';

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

export function towerOf(call: RecordedCall, signature: Signature, roles: Roles): Tower {
  const peg = (parameter: string): number => signature.pegOf(argumentKey(call, parameter));
  const [source, target] = [peg(roles.source), peg(roles.target)];
  const spare = roles.spare === undefined ? 3 - source - target : peg(roles.spare);
  return { n: countIn(call, signature.count), source, spare, target };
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
  signature: Signature,
  { from, to }: Judgement,
): Roles | undefined {
  return greatest(allRoles(signature), (roles) => {
    const { source, target } = towerOf(first, signature, roles);
    return 4 * (Number(source === from) + Number(target === to)) + agreement(roles);
  });
}
