import type { Listener } from './events';
import { tagged } from './library';

/** An immediate comes before any timer that was set with it, but cannot keep one waiting for ever. */
const IMMEDIATE_MS = 1 / 64;

type Kind = 'Timeout' | 'Interval' | 'Immediate';
type SetTimer = (task: Listener, ...values: unknown[]) => object;

export interface Timers {
  readonly functions: Record<`set${Kind}`, SetTimer> & Record<`clear${Kind}`, Listener>;
  nextTick(task: Listener, ...values: unknown[]): void;
  /** False if there were none. */
  runTicks(): boolean;
  /** False if nothing is left that the program waits for. */
  runTimer(): boolean;
}

/** Node's queues of things to do later. Timers keep their order, and take no time. */
export function createTimers(): Timers {
  let [now, count] = [0, 0];
  let timers: Timeout[] = [];
  let ticks: (() => unknown)[] = [];

  class Timeout {
    due = 0;
    private isKeptFor = true;
    private readonly id = ++count;

    constructor(
      readonly task: () => unknown,
      private readonly ms: number,
      readonly repeats: boolean,
    ) {
      tagged('Timeout', this.refresh());
    }

    refresh(): this {
      if (this.due > now) clear(this);
      this.due = now + this.ms;
      timers.splice(timers.findLastIndex(({ due }) => due <= this.due) + 1, 0, this);
      return this;
    }

    ref(): this {
      return ((this.isKeptFor = true), this);
    }

    unref(): this {
      return ((this.isKeptFor = false), this);
    }

    hasRef(): boolean {
      return this.isKeptFor;
    }

    [Symbol.toPrimitive](): number {
      return this.id;
    }
  }

  function clear(timer: unknown): void {
    timers = timers.filter(
      (other) => other !== timer && (typeof timer === 'object' || +other !== Number(timer)),
    );
  }

  function bound(task: Listener, values: unknown[]): () => unknown {
    if (typeof task === 'function') return () => task(...values);
    throw new TypeError(
      `The "callback" argument must be of type function. Received ${String(task)}`,
    );
  }

  function runTicks(): boolean {
    const hadAny = ticks.length > 0;
    while (ticks.length > 0) {
      const due = ticks;
      ticks = [];
      for (const tick of due) tick();
    }
    return hadAny;
  }

  const timer =
    (repeats: boolean) =>
    (task: Listener, ms?: unknown, ...values: unknown[]): object =>
      new Timeout(bound(task, values), Math.max(1, Math.trunc(Number(ms)) || 1), repeats);

  return {
    functions: {
      setTimeout: timer(false),
      setInterval: timer(true),
      // By the end of the main program, Node's first millisecond has passed.
      setImmediate: (task: Listener, ...values: unknown[]): object =>
        new Timeout(bound(task, values), now === 0 ? 1 : IMMEDIATE_MS, false),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    },
    nextTick: (task: Listener, ...values: unknown[]): void => void ticks.push(bound(task, values)),

    runTicks,

    runTimer(): boolean {
      const next = timers.some((other) => other.hasRef()) ? timers.shift() : undefined;
      if (!next) return false;
      now = next.due;
      if (next.repeats) next.refresh();
      next.task();
      runTicks();
      return true;
    },
  };
}
