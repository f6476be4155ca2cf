import { LIMITS } from '$lib/engines/limits';
import type { Definition, Event, Value, Variables } from '$lib/engines/protocol';
import { bisectRight } from 'd3';

/** Where a call was as it did something. */
export interface Site {
  readonly line: number;
  readonly variables: Variables;
  /** How many events had gone by, which says what objects held then. */
  readonly time: number;
}

/** Something that a call did itself, other than calling. Any of these may turn out to be a move. */
export interface Deed {
  readonly kind: 'print' | 'pop' | 'push' | 'append' | 'include';
  readonly text: string;
  readonly list?: number;
  readonly site: Site;
  readonly call: Invocation;
}

/** A call as the engine told it. */
export interface Invocation {
  readonly kind: 'call';
  readonly name: string;
  readonly caller: Invocation | undefined;
  /** In its caller. */
  readonly site: Site;
  /** Its own first line, and its arguments. */
  readonly entry: Site;
  body: (Invocation | Deed)[];
  /** The last place that it was at. */
  last: Site;
  /** Undefined if the run ended first. */
  ending?: 'returned' | 'threw';
  result?: string;
  items?: readonly string[];
}

/** Everything that a program did. The events come from a stranger's code, and may be nonsense. */
export class History {
  definitions: readonly Definition[] = [];
  /** Both in the order that they happened. The first call is the main program. */
  readonly calls: Invocation[] = [];
  readonly deeds: Deed[] = [];
  readonly listNames = new Map<number, string>();
  output = '';
  private readonly objects = new Map<number, { times: number[]; texts: string[] }>();
  private readonly stack: Invocation[] = [];
  private time = 0;

  add(json: string): void {
    for (const event of JSON.parse(json) as Event[]) {
      this.time++;
      this.take(event);
    }
  }

  /** A value as it was at a time. */
  textOf(value: Value, time: number): string {
    if (typeof value !== 'number') return String(value);
    const { times = [], texts = [] } = this.objects.get(value) ?? {};
    return texts[Math.max(0, bisectRight(times, time) - 1)] ?? '?';
  }

  /** A call's arguments, as they were passed. */
  argumentsOf({ entry }: Invocation): string[] {
    return Object.entries(entry.variables).flatMap(([name, value]) =>
      isReceiver(name) ? [] : [this.textOf(value, entry.time)],
    );
  }

  /** The calls that were running when the program stopped, or when its last error was raised. */
  cutOff(): Invocation[] {
    const calls: Invocation[] = [];
    for (
      let step: Invocation | Deed | undefined = this.calls[0];
      step?.kind === 'call';
      step = step.body.at(-1)
    ) {
      if (step.ending === 'returned') break;
      calls.push(step);
    }
    return calls;
  }

  private take(event: Event): void {
    const call = this.stack.at(-1);
    if (event[0] === 'outline') this.definitions = [...event[1]];
    else if (event[0] === 'list') this.listNames.set(event[1], String(event[2]));
    else if (event[0] === 'object') this.remember(event[1], String(event[2]));
    else if (event[0] === 'call') this.enter(String(event[1]), Number(event[2]), event[3], call);
    else if (!call) return;
    else if (event[0] === 'at') {
      call.last = {
        line: Number(event[1]),
        variables: event[2] ?? call.last.variables,
        time: this.time,
      };
    } else if (event[0] === 'return') {
      call.ending = 'returned';
      if (event[1] !== null) call.result = String(event[1]);
      call.items = event[2]?.map(String);
      this.stack.pop();
    } else if (event[0] === 'throw') {
      call.ending = 'threw';
      this.stack.pop();
    } else if (event[0] === 'print') {
      const text = String(event[1]);
      this.output += text;
      this.addDeed({ kind: 'print', text, site: call.last, call });
    } else
      this.addDeed({
        kind: event[0],
        list: event[1],
        text: String(event[2]),
        site: call.last,
        call,
      });
  }

  private enter(name: string, line: number, variables: Variables, caller?: Invocation): void {
    if (this.stack.length > 2 * LIMITS.depth)
      throw new RangeError('The engine sent too deep a call');
    if (!caller && this.calls.length > 0) return;
    const entry = { line, variables: variables ?? {}, time: this.time };
    const call: Invocation = {
      kind: 'call',
      name,
      caller,
      site: caller?.last ?? entry,
      entry,
      last: entry,
      body: [],
    };
    caller?.body.push(call);
    this.calls.push(call);
    this.stack.push(call);
  }

  private addDeed(deed: Deed): void {
    deed.call.body.push(deed);
    this.deeds.push(deed);
  }

  private remember(id: number, text: string): void {
    const versions = this.objects.get(id) ?? { times: [], texts: [] };
    this.objects.set(id, versions);
    versions.times.push(this.time);
    versions.texts.push(text);
  }
}

/** A method's own object, which is none of its arguments. */
export const isReceiver = (name: string): boolean => /^(self|this)$/.test(name);

/** `A` for `'A'`. */
export const unquoted = (text: string): string => text.replace(/^(['"])(.*)\1$/s, '$2');
