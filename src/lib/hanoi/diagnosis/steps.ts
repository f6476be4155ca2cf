import type { Attempt } from '../rules';
import type { Tower } from '../tower';
import type { Action } from '$lib/hanoi/programs/actions';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { ProgramMove } from '$lib/hanoi/programs/found-moves';
import { argumentKey, parametersOf } from '$lib/hanoi/programs/arguments';
import { roleNamed } from '../programs/names';
import type { Signature } from '../programs/signature';
import { towerOf, type Roles } from './roles';

/** A step of the plan, or one that a call really took. */
export type PlanStep =
  | { readonly kind: 'call'; readonly tower: Tower }
  | { readonly kind: 'move'; readonly move: Attempt };

export type TakenStep = PlanStep & {
  /** The line that answers for it. */
  readonly line: number;
  readonly origin: RecordedCall | Action;
};

export interface CallEvidence {
  readonly signature: Signature;
  readonly movesOf: ReadonlyMap<RecordedCall, readonly ProgramMove[]>;
}

/** Whether a helper, such as `move(disk, from, to)`, made the move that it was asked to. */
function isFaithful(
  helper: RecordedCall,
  { disk, from, to }: Attempt,
  { pegOf }: Signature,
): boolean {
  const given = parametersOf(helper).map((name) => [name, argumentKey(helper, name)] as const);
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
export function stepsOf(call: RecordedCall, evidence: CallEvidence, roles: Roles): TakenStep[] {
  const { signature, movesOf } = evidence;
  const timeOf = (step: RecordedCall | ProgramMove): number =>
    'action' in step ? step.action.time : step.start;
  const body = [...call.calls, ...(movesOf.get(call) ?? [])].sort((a, b) => timeOf(a) - timeOf(b));
  const steps = body.flatMap((step): TakenStep[] => {
    if ('action' in step) {
      const { disk, from, to, action } = step;
      // A pop takes whichever disk is on top, so a wrong one is not that line's doing.
      const isPopped = action.kind === 'push' && !isNaN(Number(action.text));
      const move = { disk: isPopped ? undefined : disk, from, to };
      return [{ kind: 'move', move, line: action.line, origin: action }];
    }
    const { line } = step;
    if (step.name === signature.name) {
      return [{ kind: 'call', tower: towerOf(step, signature, roles), line, origin: step }];
    }
    return stepsOf(step, evidence, roles).map((inner) =>
      inner.kind === 'move' && isFaithful(step, inner.move, signature) ? { ...inner, line } : inner,
    );
  });

  // Some programs move the largest disk by a call for one disk, between the other two.
  const [, middle] = steps;
  if (steps.length !== 3 || steps.some(({ kind }) => kind !== 'call') || middle?.kind !== 'call')
    return steps;
  const { n, source: from, target: to } = middle.tower;
  return n === 1
    ? steps.with(1, { kind: 'move', move: { from, to }, line: middle.line, origin: middle.origin })
    : steps;
}
