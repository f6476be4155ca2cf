import { LIMITS } from '$lib/recording/limits';
import type { Tape } from '$lib/engines/tape';
import { Heap } from './heap';
import { Recorder } from './recorder';
import type { Binding } from './scope';
import type { FunctionDeclaration } from './syntax';
import type { ClassType, Type } from './types';
import type { Cells, Tagged, Value } from './values';

export interface Site {
  readonly line: number;
  readonly variables: readonly Binding[];
}

/** How a statement ends, if not by going on to the next. */
export type Jump = 'break' | 'continue' | 'return' | `goto ${string}` | undefined;
export type Action = (frame: Cells) => Jump;

/** One of the program's functions. Its frame has the object in place 0, and then the parameters. */
export interface Routine {
  readonly declaration: FunctionDeclaration;
  /** Where it, or its prototype, first appears. */
  readonly firstLine: number;
  readonly owner: ClassType | undefined;
  readonly result: Type;
  readonly parameters: readonly Binding[];
  slots: number;
  body?: Action;
}

export interface Activation {
  readonly frame: Cells;
  site: Site;
}

/** An exception, on its way to a `catch`. */
export class Thrown {
  constructor(
    readonly thrown: Tagged,
    readonly line: number,
  ) {}
}

/** `exit()`, which nothing catches. */
export class Exit extends Error {}

const TICKS_A_CHECK = 20_000;

/** The state of a running program. */
export class Machine {
  readonly stack: Activation[] = [];
  readonly globals: Cells = [];
  readonly setups = new Map<ClassType, () => void>();
  readonly heap: Heap;
  readonly recorder: Recorder;
  /** Of the function that has just returned. */
  result: Value | undefined;
  current: Activation = { frame: [], site: { line: 0, variables: [] } };
  private ticks = 0;
  private readonly deadline = Date.now() + LIMITS.time * 1000;

  constructor(
    private readonly tape: Tape<Tagged>,
    isJava: boolean,
  ) {
    const roots = (): Cells => [this.globals, ...this.stack.map(({ frame }) => frame)];
    this.heap = new Heap(roots, () => tape.stop('memory'));
    this.recorder = new Recorder(tape, this.stack, isJava);
  }

  /** Every loop and call passes here. */
  tick(): void {
    if (++this.ticks % TICKS_A_CHECK !== 0) return;
    this.recorder.flush();
    if (Date.now() > this.deadline) this.tape.stop('time');
  }

  /** Gives a Java class's static fields their values, unless that has begun already. */
  setUp(type: ClassType): void {
    const setup = this.setups.get(type);
    if (!setup) return;
    this.setups.delete(type);
    const { site } = this.current;
    setup();
    this.current.site = site;
  }

  invoke(routine: Routine, frame: Cells, body = routine.body): Value | undefined {
    this.enter(routine, frame);
    try {
      return this.leave(routine, body?.(frame));
    } catch (error) {
      // Anything else ends the program, and the stack is left as it stands.
      if (error instanceof Thrown) this.unwind();
      throw error;
    }
  }

  raise(thrown: Tagged): never {
    throw new Thrown(thrown, this.current.site.line);
  }

  private enter(routine: Routine, frame: Cells): void {
    this.tick();
    // Main's class is set up once it has been entered, so that there is a call to show that in.
    if (routine.owner && this.stack.length > 0) this.setUp(routine.owner);
    this.recorder.enter(routine, frame);
    const site = { line: routine.declaration.line, variables: routine.parameters };
    this.stack.push((this.current = { frame, site }));
  }

  private leave(routine: Routine, jump: Jump): Value | undefined {
    const { current } = this;
    const result = jump === 'return' ? this.result : undefined;
    if (jump !== 'return') current.site = { ...current.site, line: routine.declaration.lastLine };
    this.recorder.leave(routine, current.frame, result);
    this.pop();
    return result;
  }

  private unwind(): void {
    this.recorder.unwind();
    this.pop();
  }

  private pop(): void {
    this.stack.pop();
    this.current = this.stack.at(-1) ?? this.current;
  }
}
