import type { Limit } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import type { Observer } from '$lib/engines/protocol';
import type { Steps } from './code';
import { Heap } from './heap';
import { Exit } from './errors';
import type { Jump, Routine } from './routine';
import type { SourceRange } from './syntax';
import { Tracer } from './tracer';
import type { ClassType } from './types';
import type { Cells, TypedValue, Value } from './values';

/** An exception, on its way to a `catch`. */
export class Thrown {
  constructor(
    readonly thrown: TypedValue,
    readonly line: number,
  ) {}
}

const TICKS_A_CHECK = 20_000;

/** The state of a running program. */
export class Machine {
  readonly globals: Cells = [];
  readonly setups = new Map<ClassType, () => void>();
  readonly heap: Heap;
  readonly tracer: Tracer;
  /** Of the function that has just returned. */
  result: Value | undefined;
  /** The one being run, or 0 before the run. */
  line = 0;
  private readonly frames: Cells[] = [];
  private ticks = 0;
  private readonly deadline: number;

  constructor(
    private readonly observer: Observer,
    isJava: boolean,
    seconds: number = LIMITS.time,
  ) {
    this.deadline = Date.now() + seconds * 1000;
    this.heap = new Heap(
      () => [this.globals, ...this.frames],
      () => this.stop('memory'),
    );
    this.tracer = new Tracer(observer, isJava);
  }

  readonly print = (text: string): void => this.tracer.output.print(text, this.line);
  readonly printError = (text: string): void => this.tracer.output.printError(text);

  /** Every loop and call passes here. */
  tick(): void {
    if (++this.ticks % TICKS_A_CHECK !== 0) return;
    this.tracer.output.release();
    this.observer.flush();
    if (Date.now() > this.deadline) this.stop('time');
  }

  /** Gives a Java class's static fields their values, unless that has begun already. */
  setUp(type: ClassType): void {
    const setup = this.setups.get(type);
    if (!setup) return;
    this.setups.delete(type);
    const { line } = this;
    setup();
    this.line = line;
  }

  *invoke(
    routine: Routine,
    frame: Cells,
    range?: SourceRange,
    body = routine.body,
  ): Steps<Value | undefined> {
    const { line } = this;
    this.enter(routine, frame, range);
    try {
      const jump = body?.steps ? yield body.steps(frame) : body?.(frame);
      const result = this.leave(routine, frame, jump as Jump);
      this.line = line;
      return result;
    } catch (error) {
      // Anything else ends the program, and the stack is left as it stands.
      if (!(error instanceof Thrown)) throw error;
      this.tracer.unwind(this.line);
      this.frames.pop();
      this.line = line;
      throw error;
    }
  }

  raise(thrown: TypedValue): never {
    throw new Thrown(thrown, this.line);
  }

  private stop(limit: Limit): never {
    this.tracer.output.release();
    this.observer.end({ kind: 'limit', limit });
    throw new Exit();
  }

  private enter(routine: Routine, frame: Cells, range: SourceRange | undefined): void {
    this.tick();
    // Main's class is set up once it has been entered, so that there is a call to show that in.
    if (routine.owner && this.frames.length > 0) this.setUp(routine.owner);
    if (this.frames.length > LIMITS.depth) this.stop('depth');
    this.tracer.enter(routine, frame, this.line || routine.declaration.line, range);
    this.frames.push(frame);
    this.line = routine.declaration.line;
  }

  private leave(routine: Routine, frame: Cells, jump: Jump): Value | undefined {
    const result = jump === 'return' ? this.result : undefined;
    if (jump !== 'return' && routine.end) {
      this.line = routine.end.line;
      this.tracer.setScope(routine.end.variables, frame);
    }
    this.tracer.leave(routine, this.line, result);
    this.frames.pop();
    return result;
  }
}
