import { MAX_DISKS } from '$lib/hanoi/tower';
import type { Place } from '../instrument';
import { YIELDED } from '$lib/engines/protocol';
import type { Tape } from '$lib/engines/tape';
import { nameOf } from './lens';

type Reader = () => unknown[];

interface Call {
  place: Place;
  read: Reader;
  line?: number;
  result?: unknown;
  threw?: boolean;
}

/** What the instrumented program calls. */
export class Hooks {
  /** A generator stays here while it is suspended, so what it yields is its own step. */
  private readonly stack: Call[] = [];
  private main: Call | undefined;

  constructor(
    private readonly tape: Tape<unknown>,
    private readonly places: readonly Place[],
  ) {}

  enter(index: number, read: Reader): Call {
    this.report();
    const place = this.places[index] as Place;
    const call = { place, read };
    this.tape.enter(place.name, place.line, place.variables, read());
    this.stack.push(call);
    this.main ??= call;
    return call;
  }

  at(call: Call, index: number, read: Reader): void {
    call.place = this.places[index] as Place;
    call.read = read;
  }

  then<T>(_: undefined, value: T): T {
    return value;
  }

  result<T>(call: Call, index: number, read: Reader, value: T): T {
    this.at(call, index, read);
    return (call.result = value);
  }

  /** It has run off its last line. */
  ends(call: Call, line: number): void {
    call.line = line;
  }

  /** The main program stays open for its callbacks, until `finish`. */
  leave(call: Call): void {
    if (call !== this.main) this.close(call);
  }

  finish(): void {
    if (this.main) this.close(this.main);
  }

  yields<T>(call: Call, index: number, read: Reader, value: T): T {
    this.at(call, index, read);
    if (this.stack.at(-1) === call && typeof value !== 'number') {
      this.report();
      this.tape.tell(['push', YIELDED, this.tape.text(value)]);
    }
    return value;
  }

  /** Stands in for an array for one pop or push. */
  list(items: unknown): unknown {
    if (!Array.isArray(items)) return items;
    const tell = <T>(kind: 'pop' | 'push', item: T): T => {
      // A long list of numbers is neither a peg nor a list of moves.
      if (item === undefined || (items.length > MAX_DISKS && typeof item === 'number')) return item;
      this.report();
      this.tape.change(kind, items, this.tape.text(item), () => nameOf(items, this.variables()));
      return item;
    };
    const adding = (method: 'push' | 'unshift', added: unknown[]): number => {
      const length = items[method](...added);
      // Many at once are another call's results being passed on.
      if (added.length === 1) tell('push', added[0]);
      return length;
    };
    return {
      pop: () => tell('pop', items.pop()),
      shift: () => tell('pop', items.shift()),
      push: (...added: unknown[]) => adding('push', added),
      unshift: (...added: unknown[]) => adding('unshift', added),
    };
  }

  print(text: string): void {
    this.report();
    this.tape.print(text);
  }

  private variables(): [string, unknown][] {
    return this.stack.slice(0, 4).flatMap(({ place, read }) => {
      const values = read();
      return place.variables.map((name, index): [string, unknown] => [name, values[index]]);
    });
  }

  private report(): void {
    const call = this.stack[this.stack.length - 1];
    if (call) this.tape.at(call.line ?? call.place.line, call.place.variables, call.read());
  }

  private close(call: Call): void {
    if (this.stack[this.stack.length - 1] !== call) {
      if (!this.stack.includes(call)) return;
      // Generators that it never finished.
      while (this.stack.at(-1) !== call) this.close(this.stack.at(-1) as Call);
    }
    this.report();
    this.stack.pop();
    const { result, threw } = call;
    if (threw) return this.tape.leave(['throw']);
    const listed = Array.isArray(result) && this.tape.admitsItems(result.length);
    const text = (value: unknown): string => this.tape.text(value);
    this.tape.leave([
      'return',
      result === undefined ? null : text(result),
      listed ? result.map(text) : null,
    ]);
  }
}
