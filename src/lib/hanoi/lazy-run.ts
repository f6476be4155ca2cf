import { entryOf, isInside } from '$lib/trace/run';
import {
  stackDisks,
  transferOf,
  type HanoiCall,
  type HanoiStep,
  type Peg,
  type Pegs,
  type Task,
} from './tower';
import { memoisedMeasure, NO_CALL, type SizeOfCall } from './measure';
import type { Solution } from './solver';
import type { CallRequest, SolverFunction } from './steps';

interface Routines {
  readonly measure: SizeOfCall;
  readonly names: ReadonlyMap<SolverFunction, string>;
}

/**
 * A call that runs its body when someone looks inside. It lets only the sub-call visited last keep
 * a body in turn, so a run holds one path down the tree however far it is played.
 */
class LazyCall implements HanoiCall {
  readonly kind = 'call';
  readonly name: string;
  readonly part: string;
  readonly task: Task;
  readonly end: bigint;
  readonly effects: bigint;
  private steps: HanoiStep[] | undefined;
  private visited: LazyCall | undefined;

  constructor(
    private readonly routines: Routines,
    private readonly request: CallRequest,
    readonly level: number,
    readonly start: bigint,
    readonly effectsBefore: bigint,
  ) {
    const { effects, calls } = routines.measure(request);
    this.name = routines.names.get(request.routine) ?? request.routine.name;
    this.part = request.part;
    this.task = request.task;
    this.effects = effects;
    // Each call is two steps: in, and back out.
    this.end = start + effects + 2n * calls;
  }

  get size(): number {
    return this.task.n;
  }

  stepAt(position: bigint): HanoiStep | undefined {
    return this.find((step) => step.start < position && position <= step.end);
  }

  stepWithEffect(move: bigint): HanoiStep | undefined {
    return this.find(
      (step) => step.effectsBefore < move && move <= step.effectsBefore + step.effects,
    );
  }

  /** The first step of its body that passes a test. */
  find(test: (step: HanoiStep) => boolean): HanoiStep | undefined {
    const step = (this.steps ??= this.runBody()).find(test);
    if (step instanceof LazyCall && step !== this.visited) {
      this.visited?.forget();
      this.visited = step;
    }
    return step;
  }

  private forget(): void {
    this.steps = this.visited = undefined;
  }

  private runBody(): HanoiStep[] {
    const body: HanoiStep[] = [];
    let start = entryOf(this);
    let { effectsBefore } = this;
    for (const request of this.request.body()) {
      let step: HanoiStep;
      if (request.kind === 'call') {
        step = new LazyCall(this.routines, request, this.level + 1, start, effectsBefore);
      } else {
        const { part, disk, from, to } = request;
        step = {
          kind: 'effect',
          part,
          disk,
          from,
          to,
          start,
          end: start + 1n,
          effectsBefore,
          effects: 1n,
        };
      }
      body.push(step);
      start = step.end;
      effectsBefore += step.effects;
    }
    return body;
  }
}

/** One walk down from the first call: every step that is already over has kept its promise. */
function pegsAt(first: LazyCall | undefined, position: bigint, pegCount: number): Pegs {
  const places: Peg[] = first ? Array<Peg>(first.task.n).fill(first.task.source) : [];

  function applyOrStop(step: HanoiStep): boolean {
    if (step.end > position) return true;
    const { smallest, largest, to } = transferOf(step);
    places.fill(to, smallest - 1, largest);
    return false;
  }

  let step: HanoiStep | undefined = first && applyOrStop(first) ? first : undefined;
  while (step instanceof LazyCall && isInside(step, position)) step = step.find(applyOrStop);
  return stackDisks(places, pegCount);
}

/** The run of a correct recursive solver. `routines` names its functions, as minifying would not. */
export function lazyRun(
  routines: Readonly<Record<string, SolverFunction>>,
  firstCall: CallRequest | undefined,
  pegCount = 3,
): Solution {
  const names = new Map(Object.entries(routines).map(([name, routine]) => [routine, name]));
  const measure = memoisedMeasure();
  const first = firstCall && new LazyCall({ measure, names }, firstCall, 1, -1n, 0n);
  return {
    first,
    size: firstCall ? measure(firstCall) : NO_CALL,
    pegsAt: (position) => pegsAt(first, position, pegCount),
  };
}
