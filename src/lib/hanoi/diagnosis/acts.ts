import type { Attempt } from '../rules';
import type { Tower } from '../tower';
import type { Deed, Invocation } from '../programs/history';
import type { Placed } from '../programs/moves';
import { roleNamed } from '../programs/names';
import type { Signature } from '../programs/signature';
import { towerOf, type Roles } from './roles';

/** A step of the plan, or one that a call really took. */
export type Act =
  | { readonly kind: 'call'; readonly tower: Tower }
  | { readonly kind: 'move'; readonly move: Attempt };

export type Taken = Act & {
  /** The line that answers for it. */
  readonly line: number;
  readonly origin: Invocation | Deed;
};

export interface Evidence {
  readonly signature: Signature;
  readonly movesOf: ReadonlyMap<Deed, readonly Placed[]>;
}

/** Whether a helper, such as `move(disk, from, to)`, made the move that it was asked to. */
function isFaithful(
  { entry }: Invocation,
  { disk, from, to }: Attempt,
  { pegOf }: Signature,
): boolean {
  const given = Object.entries(entry.variables);
  const named = (role: string): number | undefined => {
    const [, value] = given.find(([name]) => roleNamed(name) === role) ?? [];
    return value === undefined ? undefined : pegOf(value);
  };
  const diskAt =
    disk === undefined
      ? -1
      : given.findIndex(([name, value]) => value === `${disk}` && !roleNamed(name));
  const pegs = given.flatMap(([, value], index) =>
    index !== diskAt && pegOf(value) >= 0 ? [pegOf(value)] : [],
  );
  const takesDisk = given.some(
    ([, value]) => typeof value === 'string' && /^-?\d+$/.test(value) && pegOf(value) < 0,
  );
  // One that is only handed the finished text has no say in it.
  if (pegs.length < 2) return true;
  if (disk !== undefined && diskAt < 0 && takesDisk) return false;
  return (named('source') ?? pegs.at(-2)) === from && (named('target') ?? pegs.at(-1)) === to;
}

/** A call's own calls and moves. What a helper function does for it counts as its own. */
export function actsOf(call: Invocation, evidence: Evidence, roles: Roles): Taken[] {
  const { signature, movesOf } = evidence;
  const acts = call.body.flatMap((step): Taken[] => {
    const { line } = step.site;
    if (step.kind !== 'call') {
      // A pop takes whichever disk is on top, so a wrong one is not that line's doing.
      const isPopped = step.kind === 'push' && !isNaN(Number(step.text));
      return (movesOf.get(step) ?? []).map(({ disk, from, to }) => ({
        kind: 'move',
        move: { disk: isPopped ? undefined : disk, from, to },
        line,
        origin: step,
      }));
    }
    if (step.name === signature.name) {
      return [{ kind: 'call', tower: towerOf(step, signature, roles), line, origin: step }];
    }
    return actsOf(step, evidence, roles).map((act) =>
      act.kind === 'move' && isFaithful(step, act.move, signature) ? { ...act, line } : act,
    );
  });

  // Some programs move the largest disk by a call for one disk, between the other two.
  const [, middle] = acts;
  if (acts.length !== 3 || acts.some(({ kind }) => kind !== 'call') || middle?.kind !== 'call')
    return acts;
  const { n, source: from, target: to } = middle.tower;
  return n === 1
    ? acts.with(1, { kind: 'move', move: { from, to }, line: middle.line, origin: middle.origin })
    : acts;
}
