import { LIMITS, MAX_VALUE_LENGTH, type Limit } from './limits';
import type { Event, Value, Variables } from './protocol';

/** How a language's values look. None of this may run the program's own code. */
export interface Lens<V> {
  text(value: V): string;
  /** For a value that can change in place: what it is known by. */
  identity(value: V): object | undefined;
}

interface Watched<V> {
  readonly id: number;
  value: V;
  text: string;
  /** The frames that hold it. */
  holders: number;
}

interface Frame {
  told: string;
  readonly held: Set<object>;
}

/** An object that only older frames hold seldom changes, so the oldest are not looked at again. */
const MAX_REFRESHED = 16;
const MAX_NAMED_LISTS = 2000;
const MAX_RETURNED_ITEMS = 400_000;
/** The first events go out one by one, so that they are not lost if the program then hangs. */
const EAGER_EVENTS = 200;
const BATCH = 2000;

export const clipped = (text: string, most = MAX_VALUE_LENGTH): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** Turns what a program does into events, and holds it to the limits. */
export class Tape<V> {
  private events: Event[] = [];
  private sent = 0;
  private readonly frames: Frame[] = [];
  private readonly watched = new Map<object, Watched<V>>();
  private readonly lists = new Map<object, number>();
  private nextId = 1;
  private readonly used = { calls: -1, output: 0, steps: 0, returned: 0 };

  constructor(
    private readonly lens: Lens<V>,
    private readonly send: (json: string) => void,
    private readonly halt: (limit: Limit) => never,
  ) {}

  get depth(): number {
    return this.frames.length;
  }

  /** A value as the stack shows it. */
  text(value: V): string {
    return clipped(this.lens.text(value));
  }

  /** Counts the items of a returned list, and says whether there is still room to tell them. */
  admitsItems(count: number): boolean {
    return (this.used.returned += count) <= MAX_RETURNED_ITEMS;
  }

  tell(event: Event): void {
    this.events.push(event);
    if (this.sent < EAGER_EVENTS || this.events.length >= BATCH) this.flush();
  }

  flush(): void {
    if (this.events.length === 0) return;
    this.sent += this.events.length;
    this.send(JSON.stringify(this.events));
    this.events = [];
  }

  enter(name: string, line: number, names: readonly string[], values: readonly V[]): void {
    if (this.depth > LIMITS.depth) this.stop('depth');
    if (++this.used.calls > LIMITS.calls) this.stop('calls');
    this.frames.push({ told: '', held: new Set() });
    const parameters = this.variables(names, values);
    this.tell(['call', name, line, parameters ?? {}]);
  }

  at(line: number, names: readonly string[], values: readonly V[]): void {
    const variables = this.variables(names, values);
    this.tell(['at', line, variables]);
  }

  leave(event: Event & { 0: 'return' | 'throw' }): void {
    for (const key of this.frames.pop()?.held ?? []) {
      const entry = this.watched.get(key);
      if (entry && --entry.holders === 0) this.watched.delete(key);
    }
    this.tell(event);
  }

  print(text: string): void {
    const room = LIMITS.output - this.used.output;
    this.used.output += text.length;
    this.tell(['print', text.slice(0, room)]);
    if (text.length > room) this.stop('output');
  }

  /** `name` is asked for only the first time. */
  change(kind: 'pop' | 'push' | 'append', list: object, item: string, name: () => string): void {
    let id = this.lists.get(list);
    if (id === undefined) {
      if (this.lists.size === MAX_NAMED_LISTS) return;
      id = this.watched.get(list)?.id ?? this.nextId++;
      this.lists.set(list, id);
      this.tell(['list', id, name()]);
    }
    if (++this.used.steps > LIMITS.steps) this.stop('steps');
    this.tell([kind, id, item]);
  }

  stop(limit: Limit): never {
    this.flush();
    return this.halt(limit);
  }

  private variables(names: readonly string[], values: readonly V[]): Variables | null {
    const frame = this.frames[this.frames.length - 1];
    if (!frame) return null;
    const variables: Record<string, Value> = {};
    let told = '';
    for (let index = 0; index < names.length; index++) {
      const [name, value] = [names[index] as string, values[index] as V];
      const key = this.lens.identity(value);
      const shown = key ? this.watch(key, value, frame) : this.text(value);
      variables[name] = shown;
      told += `${name}=${shown},`;
    }
    if (this.watched.size > 0) this.refresh(frame);
    if (told === frame.told) return null;
    frame.told = told;
    return variables;
  }

  private watch(key: object, value: V, frame: Frame): number {
    let entry = this.watched.get(key);
    if (!entry) {
      entry = { id: this.lists.get(key) ?? this.nextId++, value, text: '', holders: 0 };
      this.watched.set(key, entry);
    }
    if (!frame.held.has(key)) entry.holders++;
    frame.held.add(key);
    return entry.id;
  }

  /** A call may have changed what its callers hold, so theirs are looked at too. */
  private refresh(frame: Frame): void {
    let later = this.watched.size;
    for (const [key, entry] of this.watched) {
      if (--later >= MAX_REFRESHED && !frame.held.has(key)) continue;
      const text = this.text(entry.value);
      if (text !== entry.text) this.tell(['object', entry.id, (entry.text = text)]);
    }
  }
}
