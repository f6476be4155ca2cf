import type { Limit } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import type { Observer } from '$lib/engines/protocol';
import type { Steps } from './code';
import { Exit, wrong } from './errors';
import { Heap } from './heap';
import { Landings } from './landings';
import { isHidden, type Jump, type Routine } from './routine';
import type { SourceRange } from './syntax';
import { Tracer } from './tracer';
import type { ClassType, Type } from './types';
import type { Cells, Pointer, TypedValue, Value } from './values';

/** An exception, on its way to a `catch`. */
export class Thrown {
  constructor(
    readonly thrown: TypedValue,
    readonly line: number,
  ) {}
}

/** Something that has to be destroyed when its block or its expression ends. */
export interface Lifetime {
  readonly place: Pointer;
  readonly type: Type;
}

/** What the machine needs of the checker once the run has begun. */
export interface Checker {
  /** The library's functions, and those of templates, may not have been checked yet. */
  prepare(routine: Routine): void;
  numberOf(routine: Routine): number;
  exception(name: string, message: string | null): TypedValue;
}

const TICKS_A_CHECK = 20_000;
/** The library's own calls are not recorded, and so do not count towards the limit on depth. */
const MAX_FRAMES = 40 * LIMITS.depth;

/** The state of a running program. */
export class Machine {
  readonly globals: Cells = [];
  readonly setups = new Map<ClassType, () => void>();
  readonly landings = new Landings();
  readonly heap: Heap;
  readonly tracer: Tracer;
  /** Of the function that has just returned. */
  result: Value | undefined;
  /** The one being run, or 0 before the run. */
  line = 0;
  depth = 0;
  identityUses = 0;
  checker: Checker | undefined;
  readonly lifetimes: Lifetime[] = [];
  /** Globals and static variables, which are destroyed after `main`. */
  readonly lasting: Lifetime[] = [];
  /** While a global is being made, whatever is given no value is zero. */
  isZeroing = false;
  /** What a bare `throw;` throws again. */
  caught: Thrown | undefined;
  /** Where the call of a function value is written, until the function itself is entered. */
  range: SourceRange | undefined;
  private readonly frames: Cells[] = [];
  private readonly notes = new Set<string>();
  private readonly identities = new WeakMap<object, number>();
  private identityCount = 0;
  private started: number | undefined;
  private ticks = 0;
  private readonly deadline: number;

  constructor(
    private readonly observer: Observer,
    isJava: boolean,
    seconds: number = LIMITS.time,
    /** When the run is taken to begin, in milliseconds. A link carries it, so that its seeds are the same. */
    readonly clock = Date.now(),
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

  /** Says once, beside the output, where a real build may differ. */
  note(text: string): void {
    if (!this.notes.has(text)) this.tracer.tell(['stderr', `Note: ${text}\n`]);
    this.notes.add(text);
  }

  /** Milliseconds since the program first asked. */
  elapsed(): number {
    const now = performance.now();
    return now - (this.started ??= now);
  }

  nanoseconds(): bigint {
    return BigInt(this.clock) * 1_000_000n + BigInt(Math.round(this.elapsed() * 1e6));
  }

  /** Stands in for an address. */
  identityOf(object: object): number {
    this.identityUses++;
    if (!this.identities.has(object)) this.identities.set(object, ++this.identityCount);
    return this.identities.get(object) ?? 0;
  }

  /** Every loop and call passes here. */
  tick(): void {
    if (++this.ticks % TICKS_A_CHECK !== 0) return;
    this.tracer.output.release();
    this.observer.flush();
    if (Date.now() > this.deadline) this.stop('time');
  }

  /** Gives a Java class's static fields their values, unless that has begun already. */
  setUp(type: ClassType): void {
    if (this.setups.size > 0 && type.bases[0] && type.bases[0].declaration.sort !== 'interface')
      this.setUp(type.bases[0].erased);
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
    given?: Routine['body'],
  ): Steps<Value | undefined> {
    const { line } = this;
    if (!routine.isChecked) this.checker?.prepare(routine);
    const body =
      given ??
      routine.body ??
      wrong(`“${routine.declaration.name}” is declared, but never defined.`);
    const isShown = !isHidden(routine);
    this.enter(routine, frame, range, isShown);
    try {
      const jump = (body.steps ? yield body.steps(frame) : body(frame)) as Jump;
      const result = jump === 'return' ? this.result : undefined;
      if (isShown) this.leave(routine, frame, jump, result);
      this.frames.pop();
      this.line = line;
      return result;
    } catch (error) {
      // Anything else ends the program, and the stack is left as it stands.
      if (!(error instanceof Thrown)) throw error;
      if (isShown) this.tracer.unwind(this.line);
      if (isShown) this.depth--;
      this.frames.pop();
      this.line = line;
      throw error;
    }
  }

  raise(thrown: TypedValue): never {
    throw new Thrown(thrown, this.line);
  }

  /** Throws one of the standard exceptions. */
  readonly raiseStandard = (name: string, message?: string): never =>
    this.raise((this.checker as Checker).exception(name, message ?? null));

  private stop(limit: Limit): never {
    this.tracer.output.release();
    this.observer.end({ kind: 'limit', limit });
    throw new Exit();
  }

  private enter(
    routine: Routine,
    frame: Cells,
    range: SourceRange | undefined,
    isShown: boolean,
  ): void {
    this.tick();
    // Main's class is set up once it has been entered, so that there is a call to show that in.
    if (routine.owner && this.frames.length > 0) this.setUp(routine.owner);
    if (this.frames.push(frame) > MAX_FRAMES || (isShown && this.depth > LIMITS.depth))
      this.stop('depth');
    if (!isShown) return;
    routine.number ??= this.checker?.numberOf(routine);
    this.tracer.enter(routine, frame, this.line || routine.declaration.line, range ?? this.range);
    [this.range, this.line] = [undefined, routine.declaration.line];
    this.depth++;
  }

  private leave(routine: Routine, frame: Cells, jump: Jump, result: Value | undefined): void {
    if (jump !== 'return' && routine.end) {
      this.line = routine.end.line;
      this.tracer.setScope(routine.end.variables, frame);
    }
    this.tracer.leave(routine, this.line, result);
    this.depth--;
  }
}
