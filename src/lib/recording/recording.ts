import { bisector, bisectRight } from 'd3';
import {
  isDrawing,
  type Budget,
  type Definition,
  type Detail,
  type Ending,
  type Event,
  type Program,
} from './events';
import { LIMITS } from './limits';
import { RecordedCall } from './recorded-call';
import { RecordedDrawing } from './recorded-drawing';
import { RecordedObject, type Splice } from './recorded-object';
import { isEvent } from './validate';
import { isReference, type Value } from './values';

/** Something that a call did at a time. */
export interface Occurrence {
  readonly time: number;
  readonly call: RecordedCall;
  readonly line: number;
}

export type Change = Occurrence & Splice;

export interface Print extends Occurrence {
  readonly text: string;
}

const callsBegun = bisector(({ start }: RecordedCall) => start).right;

/** An event that is malformed, or that cannot follow those before it. */
export class BadEvent extends Error {
  constructor(readonly time: number) {
    super(`Event ${time} of the recording makes no sense`);
  }
}

/** All that a program did, indexed so that any time can be looked up. It is built event by event. */
export class Recording {
  readonly definitions: Definition[] = [];
  /** Each of these lists is in the order of time. */
  readonly calls: RecordedCall[] = [];
  readonly prints: Print[] = [];
  readonly changes: Change[] = [];
  readonly yields: (Occurrence & { readonly value: Value })[] = [];
  /** Three lists and not one of objects, because there are so many lines. */
  readonly lines = { times: [] as number[], lines: [] as number[], calls: [] as RecordedCall[] };
  readonly drawing = new RecordedDrawing();
  /** The events as text, from which its file is written. */
  readonly batches: string[] = [];
  output = '';
  errorOutput = '';
  ending: Ending = { kind: 'stopped' };
  /** From when only calls were kept, and from when only output. */
  readonly cuts: Record<Budget, number> = { calls: Infinity, output: Infinity };
  /** Of the last event. The first has time 1. */
  time = 0;
  private readonly objects = new Map<number, RecordedObject>();
  private readonly stack: RecordedCall[] = [];
  /** The call that last ran a line, which is not the top one while a generator waits. */
  private running: RecordedCall | undefined;
  /** The call that has just ended, until something other than an assignment happens. */
  private returned: RecordedCall | undefined;

  constructor(readonly program: Program) {}

  /** @throws BadEvent */
  add(events: readonly unknown[]): void {
    for (const event of events) {
      this.time++;
      if (!isEvent(event) || !this.take(event)) throw new BadEvent(this.time);
    }
  }

  /** Takes a JSON list of events, as an engine sends it. @throws BadEvent */
  addBatch(json: string): void {
    this.add(JSON.parse(json));
    this.batches.push(json);
  }

  objectOf(value: Value | undefined): RecordedObject | undefined {
    return isReference(value) ? this.objects.get(value[0]) : undefined;
  }

  /** The call that last began a line. It is not the newest while a generator waits. */
  runningAt(time: number): RecordedCall | undefined {
    return this.lines.calls[bisectRight(this.lines.times, time) - 1];
  }

  /** The newest call at a time, and the line that it was at. There has to be a call. */
  occurrenceAt(time: number): Occurrence {
    let call = this.calls[callsBegun(this.calls, time) - 1] as RecordedCall;
    while (call.caller && call.end < time) call = call.caller;
    const { times, lines, calls } = this.lines;
    const index = bisectRight(times, time) - 1;
    const waitedAt = call.calls[callsBegun(call.calls, time) - 1]?.line;
    return {
      time,
      call,
      line: (calls[index] === call ? lines[index] : waitedAt) ?? call.definition.line,
    };
  }

  /** The calls that were running when the recording stopped, or when its last error was raised. */
  cutOff(): RecordedCall[] {
    const calls: RecordedCall[] = [];
    const lastPrint = this.prints.at(-1)?.time ?? 0;
    for (let call = this.calls[0]; call && call.ending !== 'returned'; call = call.calls.at(-1)) {
      // An error that was caught is followed by more of its caller's work.
      if (call.end < lastPrint) break;
      calls.push(call);
    }
    return calls;
  }

  private take(event: Event): boolean {
    const { time } = this;
    const call = this.stack.at(-1);
    if (event[0] !== 'set' && event[0] !== 'new') this.returned = undefined;
    else if (this.returned) this.returned.settled = time;
    switch (event[0]) {
      case 'define':
        this.definitions.push(event[1]);
        return true;
      case 'call':
        return this.enter(event, call);
      case 'return':
      case 'throw':
        if (!call) return false;
        call.ending = event[0] === 'return' ? 'returned' : 'threw';
        call.result = event[0] === 'return' ? event[2] : undefined;
        call.lastLine = event[1];
        call.end = call.settled = time;
        call.callsByEnd = this.calls.length;
        this.returned = call;
        this.stack.pop();
        this.running = this.stack.at(-1);
        return true;
      case 'print':
        this.output += event[2];
        if (!call || time > this.cuts.output) return true;
        this.prints.push({ time, call, line: (call.lastLine = event[1]), text: event[2] });
        return true;
      case 'stderr':
        this.errorOutput += event[1];
        return true;
      case 'cut':
        this.cuts.calls = Math.min(this.cuts.calls, time);
        this.cuts[event[1]] = Math.min(this.cuts[event[1]], time);
        return true;
      default:
        return this.takeDetail(event, call);
    }
  }

  private enter(event: Event & { 0: 'call' }, caller: RecordedCall | undefined): boolean {
    const [, index, line, values, from, to] = event;
    const definition = this.definitions[index];
    const { length: number } = this.calls;
    if (definition?.parameters.length !== values.length) return false;
    if (this.stack.length > LIMITS.depth + 1 || (!caller && number > 0)) return false;
    const call = new RecordedCall(
      this,
      number,
      definition,
      caller,
      this.time,
      line,
      values,
      from,
      to,
    );
    if (caller) caller.lastLine = line;
    caller?.calls.push(call);
    this.calls.push(call);
    this.stack.push((this.running = call));
    return true;
  }

  private takeDetail(event: Detail, top: RecordedCall | undefined): boolean {
    const { time } = this;
    if (event[0] === 'new') {
      const [, number, kind, type, cells] = event;
      if (this.objects.has(number)) return false;
      this.objects.set(number, new RecordedObject(number, kind, type, time, cells));
      return true;
    }
    if (!top) return false;
    if (isDrawing(event)) return this.drawing.take(event, time);
    const at = (level: number | undefined): RecordedCall | undefined =>
      level === undefined ? top : this.stack[level];
    switch (event[0]) {
      case 'line': {
        const call = (this.running = at(event[2]));
        if (!call) return false;
        this.lines.times.push(time);
        this.lines.lines.push((call.lastLine = event[1]));
        this.lines.calls.push(call);
        return true;
      }
      case 'set':
        at(event[3])?.set(event[1], event[2], time);
        return at(event[3]) !== undefined;
      case 'unset':
        at(event[2])?.set(event[1], undefined, time);
        return at(event[2]) !== undefined;
      case 'yield':
        this.yields.push({ time, call: top, line: event[1], value: event[2] });
        return true;
      case 'write':
        return this.change(top, event[1], event[2], 1, [event[3]]);
      case 'splice':
        return this.change(top, event[1], event[2], event[3], event[4]);
    }
  }

  private change(
    call: RecordedCall,
    number: number,
    index: number,
    count: number,
    added: readonly Value[],
  ): boolean {
    const object = this.objects.get(number);
    if (!object || index + count > object.length) return false;
    const occurrence = { time: this.time, call, line: (this.running ?? call).lastLine };
    this.changes.push(object.change(occurrence, index, count, added));
    return true;
  }
}
