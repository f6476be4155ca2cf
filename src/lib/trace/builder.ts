import type { AnyStep, Call, CallNotes, Move, Step } from './run';

/** The index of the first step that passes a test, given that all later ones pass it too. */
function firstWhere<Task>(
  body: readonly AnyStep<Task>[],
  reached: (step: AnyStep<Task>) => boolean,
): number {
  let [low, high] = [0, body.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const step = body[middle];
    if (step && reached(step)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A call whose body is written down as it happens. */
export class RecordedCall<Task> implements Call<Task> {
  readonly kind = 'call';
  readonly body: AnyStep<Task>[] = [];
  notes: CallNotes | undefined;
  end = 0n;
  moves = 0n;
  private withoutOutput: readonly Step<Task>[] | undefined;

  constructor(
    readonly name: string,
    readonly part: string,
    readonly task: Task,
    readonly level: number,
    readonly start: bigint,
    readonly movesBefore: bigint,
  ) {}

  /** Its own calls and moves. Only for a call that has been recorded to its end. */
  get steps(): readonly Step<Task>[] {
    return (this.withoutOutput ??= this.body.filter((step) => step.kind !== 'output'));
  }

  /** How many of `steps` have begun at a position. */
  stepsBegunAt(position: bigint): number {
    return firstWhere(this.steps, ({ start }) => start >= position);
  }

  stepAt(position: bigint): AnyStep<Task> | undefined {
    const step = this.body[firstWhere(this.body, ({ end }) => end >= position)];
    return step && step.start < position ? step : undefined;
  }

  stepWithMove(move: bigint): Step<Task> | undefined {
    const index = firstWhere(this.body, ({ movesBefore, moves }) => movesBefore + moves >= move);
    const step = this.body[index];
    return step && step.kind !== 'output' && step.movesBefore < move ? step : undefined;
  }
}

/** Builds a run's tree from its steps, told in order. */
export class Recording<Task> {
  first: RecordedCall<Task> | undefined;
  /** Of the last step that was told. */
  position = -1n;
  private moves = 0n;
  private readonly stack: RecordedCall<Task>[] = [];

  get depth(): number {
    return this.stack.length;
  }

  enter(name: string, part: string, task: Task): RecordedCall<Task> {
    const call = new RecordedCall(name, part, task, this.depth + 1, this.position++, this.moves);
    this.first ??= call;
    this.stack.at(-1)?.body.push(call);
    this.stack.push(call);
    return call;
  }

  output(part: string, text: string): void {
    const [start, end, movesBefore] = [this.position++, this.position, this.moves];
    this.stack
      .at(-1)
      ?.body.push({ kind: 'output', part, text, start, end, movesBefore, moves: 0n });
  }

  move({ part, disk, from, to }: Pick<Move, 'part' | 'disk' | 'from' | 'to'>): void {
    const [start, end, movesBefore] = [this.position++, this.position, this.moves++];
    this.stack
      .at(-1)
      ?.body.push({ kind: 'move', part, disk, from, to, start, end, movesBefore, moves: 1n });
  }

  leave(): void {
    const call = this.stack.pop();
    if (!call) return;
    call.end = ++this.position;
    call.moves = this.moves - call.movesBefore;
  }

  /** Closes the calls that were cut off, so that every call has an end. */
  close(): void {
    while (this.depth > 0) this.leave();
  }
}
