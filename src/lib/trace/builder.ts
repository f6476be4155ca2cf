import type { AnyStep, Call, EffectStep, RunSize, Step } from './run';

class BuiltCall<Task, Effect> implements Call<Task, Effect> {
  readonly kind = 'call';
  readonly steps: Step<Task, Effect>[] = [];
  end = 0n;
  effects = 0n;

  constructor(
    readonly name: string,
    readonly part: string,
    readonly task: Task,
    readonly level: number,
    readonly start: bigint,
    readonly effectsBefore: bigint,
  ) {}

  stepAt(position: bigint): AnyStep<Task, Effect> | undefined {
    return this.steps.find(({ start, end }) => start < position && position <= end);
  }

  stepWithEffect(effect: bigint): Step<Task, Effect> | undefined {
    return this.steps.find(
      ({ effectsBefore, effects }) => effectsBefore < effect && effect <= effectsBefore + effects,
    );
  }
}

/** Builds a short run's tree from its steps, told in order. */
export class RunBuilder<Task, Effect> {
  first: Call<Task, Effect> | undefined;
  size: RunSize = { effects: 0n, calls: 0n, depth: 0 };
  /** Of the last step that was told. */
  position = -1n;
  private readonly stack: BuiltCall<Task, Effect>[] = [];

  get depth(): number {
    return this.stack.length;
  }

  enter(name: string, part: string, task: Task): void {
    const { effects, calls, depth } = this.size;
    const level = this.depth + 1;
    const call = new BuiltCall<Task, Effect>(name, part, task, level, this.position++, effects);
    this.size = { effects, calls: calls + 1n, depth: Math.max(depth, level) };
    this.first ??= call;
    this.stack.at(-1)?.steps.push(call);
    this.stack.push(call);
  }

  effect(part: string, effect: Effect): void {
    const span = { start: this.position++, end: this.position, effectsBefore: this.size.effects };
    const step: EffectStep<Effect> = { ...effect, ...span, kind: 'effect', part, effects: 1n };
    this.size = { ...this.size, effects: this.size.effects + 1n };
    this.stack.at(-1)?.steps.push(step);
  }

  leave(): void {
    const call = this.stack.pop();
    if (!call) return;
    call.end = ++this.position;
    call.effects = this.size.effects - call.effectsBefore;
  }

  /** Closes the calls that were cut off, so that every call has an end. */
  close(): void {
    while (this.depth > 0) this.leave();
  }
}
