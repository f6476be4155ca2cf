import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { greatest, sum } from 'd3';
import { argumentKey, parametersOf } from '../programs/arguments';
import { firstCallsIn } from '../programs/calls';
import { innerCalls, linesRunBy } from '$lib/recording/calls';
import { SAMPLE } from '../programs/signature';
import { roleNamed } from '../programs/names';
import type { ProgramMove } from '../programs/program-move';
import type { Attempt } from '../rules';
import type { Tower } from '../tower';
import { argumentsIn, bodyLines, isTest, pegLinesOf, wordPattern } from './lines';
import { towerOf, type Roles, type Solving } from './roles';

/** A step of the plan, or one that a call really took. */
export type PlanStep =
  | { readonly kind: 'call'; readonly tower: Tower }
  | { readonly kind: 'move'; readonly move: Attempt };

export type TakenStep = PlanStep & {
  /** The line that answers for it. */
  readonly line: number;
  readonly time: number;
  readonly lines?: ProgramMove['lines'];
  /** The call that it is, which a move may be too. */
  readonly call?: RecordedCall;
  /** It names a disk and takes it from wherever it is. */
  readonly findsDisk?: boolean;
};

export interface CallEvidence {
  readonly solving: Solving;
  /** When the first illegal move was made. Only up to then are the disks where they should be. */
  readonly failedAt: number | undefined;
  readonly movesOf: ReadonlyMap<RecordedCall, readonly ProgramMove[]>;
  /** Some programs move the largest disk by a call for one disk. These are where it is made. */
  readonly movingSites: readonly string[];
}

/** Whether a helper, such as `move(disk, from, to)`, made the move that it was asked to. */
function isFaithful(helper: RecordedCall, { from, to }: Attempt, { pegOf }: Solving): boolean {
  const given = parametersOf(helper).filter((name) => pegOf(helper, name) >= 0);
  const [source = given.at(-2), target = given.at(-1)] = (['source', 'target'] as const).map(
    (role) => given.find((name) => roleNamed(name) === role),
  );
  // One that is only handed the finished text has no say in it.
  if (source === undefined || target === undefined) return true;
  const pegs = given.map((name) => pegOf(helper, name));
  const isNamed = roleNamed(source) && roleNamed(target);
  if (isNamed) return pegOf(helper, source) === from && pegOf(helper, target) === to;
  return pegs.includes(from) && pegs.lastIndexOf(to) > pegs.indexOf(from);
}

/** A helper that is handed the right number, and tells another, answers for that itself. */
function tellsAnotherDisk(helper: RecordedCall, { disk }: Attempt, size: number): boolean {
  const isHanded = (number: number | undefined): boolean =>
    parametersOf(helper).some(
      (name) => argumentKey(helper, name) === `${number}` && !roleNamed(name),
    );
  return disk !== undefined && disk !== size && isHanded(size) && !isHanded(disk);
}

const siteOf = ({ line, from }: RecordedCall): string => `${line} ${from}`;

export function movingSitesOf(
  recording: Recording,
  first: RecordedCall,
  solving: Solving,
): string[] {
  const { pegParameters, sizes } = solving;
  // A run that was cut off may not have got to the first call's later steps.
  const fullest = greatest(firstCallsIn(first, SAMPLE), (call) => innerCalls(call).length) ?? first;
  const inner = innerCalls(fullest);
  const lines = bodyLines(first);
  const moving = pegLinesOf(first, pegParameters).filter(
    (line) => !isTest(lines[line - first.definition.line] ?? ''),
  );
  if (
    linesRunBy(recording, fullest, fullest.start, fullest.end).some((line) => moving.includes(line))
  )
    return [];
  const place = parametersOf(first)
    .filter((name) => name !== 'self')
    .indexOf(solving.count ?? '');
  // Its size is written without the caller's, as a plain 1 is.
  const isForOne = (call: RecordedCall): boolean => {
    const [values, more] = argumentsIn(lines[call.line - first.definition.line] ?? '', first.name);
    return (
      sizes.ofCall(call) === 1 &&
      !more &&
      !wordPattern(solving.count ?? '').test(values?.[place] ?? '')
    );
  };
  const sites = [...new Set(inner.filter(isForOne).map(siteOf))];
  const written = sum(lines, (text) => argumentsIn(text, first.name).length);
  return sites.length === 1 || written !== 3 ? sites : inner.slice(1, 2).map(siteOf);
}

/** A call's own calls and moves. What a helper function does for it counts as its own. */
export function stepsOf(
  call: RecordedCall,
  evidence: CallEvidence,
  roles: Roles,
  size = evidence.solving.sizes.ofCall(call),
): TakenStep[] {
  const { solving, movesOf, movingSites } = evidence;
  const moves = (movesOf.get(call) ?? []).map(
    ({ disk, from, to, made: { line, time }, lines, implied }): TakenStep => ({
      kind: 'move',
      move: { disk: implied === 'disk' && time !== evidence.failedAt ? undefined : disk, from, to },
      findsDisk: implied === 'from',
      line,
      lines,
      time,
    }),
  );
  const calls = call.calls.flatMap((inner): TakenStep[] => {
    const { line, start: time } = inner;
    if (inner.definition !== solving.definition) {
      const answers = (move: Attempt): boolean =>
        !isFaithful(inner, move, solving) || tellsAnotherDisk(inner, move, size);
      return stepsOf(inner, evidence, roles, size).map((step) =>
        step.kind === 'move' && answers(step.move) ? step : { ...step, line, lines: undefined },
      );
    }
    const tower = towerOf(inner, solving, roles);
    if (!movingSites.includes(siteOf(inner)))
      return [{ kind: 'call', tower, line, time, call: inner }];
    const move = { disk: tower.n === 1 ? undefined : 0, from: tower.source, to: tower.target };
    return [{ kind: 'move', move, line, time, call: inner }];
  });
  return [...moves, ...calls].sort((a, b) => a.time - b.time);
}
