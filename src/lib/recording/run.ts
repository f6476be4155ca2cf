import type {
  AnyStep,
  Body,
  Call,
  CallNotes,
  CallRole,
  Run,
  RunSize,
  Step,
  Stop,
} from '$lib/trace/run';
import { bisector, bisectRight } from 'd3';
import { resultOf } from './captions';
import { labeller } from './labels';
import { outcomesIn } from './outcomes';
import { Positions, type Timed } from './positions';
import { RecordedCall } from './recorded-call';
import type { Recording } from './recording';
import { repeatTest } from './repeats';
import type { CallRoles } from './roles';
import { Snapshot } from './snapshot';
import { forEachInSlices } from './yield-to-browser';

/** What a board reads into a recording. */
export interface BoardReading<Task, Effect> {
  /** In the order of time. */
  readonly effects: readonly Timed<Effect>[];
  taskOf(call: RecordedCall): Task;
  /** Whether the board has its own label for a call with this task. */
  labels(task: Task): boolean;
  /** What tells a call from its parent, longest first. */
  labelsOf?(call: RecordedCall): readonly string[] | undefined;
  sizeOf?(call: RecordedCall): number | undefined;
}

/** Made only when someone looks, so that a long run costs no more to show than a short one. */
class CallStep<Task, Effect> implements Call<Task, Effect> {
  readonly kind = 'call';
  readonly name: string;
  readonly part: string;
  readonly task: Task;
  readonly level: number;
  readonly start: bigint;
  readonly end: bigint;
  readonly effectsBefore: bigint;
  readonly effects: bigint;
  readonly role: CallRole | undefined;
  private knownNotes: CallNotes | undefined;

  constructor(
    private readonly run: RecordedRun<Task, Effect>,
    readonly call: RecordedCall,
  ) {
    const { entries, exits, effects } = run.positions;
    const [entry = 0, exit = 0] = [entries[call.number], exits[call.number]];
    this.name = run.roles.definitionOf(call).name;
    this.part = `${call.line}`;
    this.task = run.reading.taskOf(call);
    this.level = call.level;
    this.start = BigInt(entry - 1);
    this.end = BigInt(exit);
    this.effectsBefore = BigInt(effects[entry] ?? 0);
    this.effects = BigInt(effects[exit] ?? 0) - this.effectsBefore;
    const role = run.roles.roleOf(call);
    // A helper that makes a board's effects is where those are seen.
    this.role = role === 'passing' || this.effects === 0n ? role : undefined;
  }

  /** The board's measure, or else how many calls it makes. Only a recursive call has one. */
  get size(): number | undefined {
    const { call, run } = this;
    if (!run.roles.recursive.includes(run.roles.definitionOf(call))) return undefined;
    return run.reading.sizeOf?.(call) ?? call.inside;
  }

  get notes(): CallNotes {
    const { call, run } = this;
    return (this.knownNotes ??= {
      calls: call.inside,
      labels: run.reading.labels(this.task) ? undefined : run.labelsOf(call),
      outcome: run.outcomeOf(call),
      result: resultOf(call),
      repeated: run.repeats.has(call),
    });
  }

  get body(): Body<Task, Effect> {
    const positions = this.run.positions.bodyOf(this.call);
    return {
      length: positions.length,
      at: (index) => {
        const step = this.run.stepTo(positions[index] ?? -1);
        return step?.kind === 'output' ? undefined : step;
      },
      begunAt: (position) => bisectRight(positions, Number(position)),
    };
  }

  stepAt(wanted: bigint): AnyStep<Task, Effect> | undefined {
    if (wanted <= this.start + 1n || wanted >= this.end) return undefined;
    const { entries, exits } = this.run.positions;
    const position = Number(wanted);
    const begun = bisector(({ number }: RecordedCall) => entries[number]).right;
    const inner = this.call.calls[begun(this.call.calls, position) - 1];
    const isInside = inner && position <= (exits[inner.number] ?? 0);
    return isInside ? this.run.stepOf(inner) : this.run.stepTo(position);
  }

  stepWithEffect(effect: bigint): Step<Task, Effect> | undefined {
    const position = this.run.positions.ofEffects[Number(effect) - 1];
    const step = position === undefined ? undefined : this.stepAt(BigInt(position));
    return step?.kind === 'output' ? undefined : step;
  }
}

/** Every branch of a tree ends in the same call on nothing, which is no work worth saving. */
const isEmptyCase = ({ inside, values }: RecordedCall): boolean =>
  inside === 0 && values.includes(null);

/** For a recording that no board suits. */
export const NO_BOARD: BoardReading<undefined, never> = {
  effects: [],
  taskOf: () => undefined,
  labels: () => false,
};

/** A recording, as the player takes it. */
export class RecordedRun<Task = unknown, Effect = unknown> implements Run<Task, Effect> {
  readonly first: Call<Task, Effect> | undefined;
  readonly stop: bigint;
  readonly opening: bigint;
  readonly size: RunSize;
  readonly labelsOf: (call: RecordedCall) => readonly string[];
  readonly outcomeOf: (call: RecordedCall) => CallNotes['outcome'];
  /** The steps that have been looked at. Each moment has much the same ones as the last. */
  private readonly steps = new Map<RecordedCall, Call<Task, Effect>>();

  private constructor(
    readonly recording: Recording,
    readonly roles: CallRoles,
    readonly reading: BoardReading<Task, Effect>,
    readonly positions: Positions<Effect>,
    /** The calls whose answers had been worked out before. */
    readonly repeats: ReadonlySet<RecordedCall>,
  ) {
    const { calls } = recording;
    const { stop, depth, ofEffects, entries } = positions;
    this.opening = BigInt(Math.min(entries[roles.first?.number ?? 0] ?? 0, stop));
    this.labelsOf = labeller(recording, roles, (call) => reading.labelsOf?.(call));
    this.outcomeOf = outcomesIn(recording, roles);
    this.first = calls[0] && this.stepOf(calls[0]);
    this.stop = BigInt(stop);
    this.size = { effects: BigInt(ofEffects.length), calls: BigInt(calls.length), depth };
  }

  static async of<Task, Effect>(
    recording: Recording,
    roles: CallRoles,
    reading: BoardReading<Task, Effect>,
  ): Promise<RecordedRun<Task, Effect>> {
    const positions = await Positions.of(recording, reading.effects);
    const [repeats, isRepeat] = [new Set<RecordedCall>(), repeatTest(recording)];
    // A call with effects has to be made again, whatever it returned before.
    if (reading.effects.length === 0) {
      await forEachInSlices(
        recording.calls,
        (call) => isRepeat(call) && !isEmptyCase(call) && repeats.add(call),
      );
    }
    return new RecordedRun(recording, roles, reading, positions, repeats);
  }

  stepOf(call: RecordedCall): Call<Task, Effect> {
    const step = this.steps.get(call) ?? new CallStep(this, call);
    this.steps.set(call, step);
    return step;
  }

  callOf(step: Call<Task, Effect>): RecordedCall {
    return (step as CallStep<Task, Effect>).call;
  }

  /** The call, print or effect that leads to a position. */
  stepTo(position: number): AnyStep<Task, Effect> | undefined {
    const cause = this.positions.causes[position];
    if (!cause || cause instanceof RecordedCall) return cause && this.stepOf(cause);
    const made = BigInt(this.positions.effects[position] ?? 0);
    const step = { part: `${cause.line}`, start: BigInt(position - 1), end: BigInt(position) };
    return 'effect' in cause
      ? { ...cause.effect, ...step, kind: 'effect', effectsBefore: made - 1n, effects: 1n }
      : { ...step, kind: 'output', text: cause.text, effectsBefore: made, effects: 0n };
  }

  /** How many lines begin between a position and the next. An offset counts them. */
  linesAfter(position: bigint): number {
    const [first, end] = this.linesFrom(position);
    return end - first;
  }

  toLink({ position, offset }: Stop): Stop {
    const { between } = this.positions;
    const passed = bisectRight(between, Number(position));
    for (let back = 0; between[passed - 1 - back] === Number(position) - back; back++)
      offset += this.linesAfter(position - BigInt(back + 1)) + 1;
    return { position: position - BigInt(passed), offset };
  }

  fromLink({ position, offset }: Stop): Stop {
    const { between } = this.positions;
    let passed = 0;
    for (; (between[passed] ?? Infinity) <= position; passed++) position++;
    for (; between[passed] === Number(position) + 1 && offset > this.linesAfter(position); passed++)
      offset -= this.linesAfter(position++) + 1;
    return { position, offset };
  }

  /** The line that an offset from 1 stops before, and the call that it is in. */
  lineAt(position: bigint, offset: number): { line: number; call: RecordedCall } | undefined {
    const { lines, calls } = this.recording.lines;
    const index = this.linesFrom(position)[0] + offset - 1;
    const [line, call] = [lines[index], calls[index]];
    return offset > 0 && line !== undefined && call ? { line, call } : undefined;
  }

  /** The variables and objects at a position, or at one of the lines after it. */
  snapshotAt(position: bigint, offset = 0): Snapshot {
    const { recording, positions } = this;
    const atLine = recording.lines.times[this.linesFrom(position)[0] + offset - 1];
    // A run that was cut off ends with things as they stood, however far its last line had got.
    const isLast = position >= this.stop && offset >= this.linesAfter(position);
    const atPosition = isLast ? recording.time : positions.times[Number(position)];
    return new Snapshot(recording, (offset > 0 && !isLast ? atLine : atPosition) ?? 0);
  }

  /** How much of the output has been printed. */
  printedAt(position: bigint): number {
    const { positions, recording } = this;
    return position >= this.stop
      ? recording.output.length
      : (positions.printed[Number(position)] ?? 0);
  }

  private linesFrom(position: bigint): [first: number, end: number] {
    const [{ times }, lineTimes] = [this.positions, this.recording.lines.times];
    if (position >= this.stop) return [0, 0];
    const [from = 0, to = 0] = [times[Number(position)], times[Number(position) + 1]];
    const first = bisectRight(lineTimes, from);
    return [first, Math.max(first, bisectRight(lineTimes, to))];
  }
}
