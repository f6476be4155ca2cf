import { isDrawing, type Budget, type Ending, type Event } from '$lib/recording/events';
import { BUDGETS, LIMITS } from '$lib/recording/limits';
import { clipped } from '$lib/recording/text';
import { isReference, sameValue, UNRECORDED, type Value } from '$lib/recording/values';
import { ObjectChanges, type ObjectObservation } from './object-changes';
import type { Observation, Observer, Report, Wanted } from './protocol';

/** The first events go out one by one, so that they are not lost if the program then hangs. */
const EAGER_EVENTS = 200;
const BATCH = 2000;
/** What counts as one detail, besides an event. */
const CELLS_A_DETAIL = 4;
const SEARCHED_A_DETAIL = 16;
const CHARACTERS_A_CELL = 10;
const MAX_BRIEF_TEXT = 80;

const cellsIn = (value: Value | undefined): number =>
  typeof value === 'string' ? 1 + value.length / CHARACTERS_A_CELL : 1;

/** What can be kept of a value once objects are no longer followed. */
function brief(value: Value): Value {
  if (typeof value === 'string' && value.length > MAX_BRIEF_TEXT) {
    return { word: clipped(JSON.stringify(value), MAX_BRIEF_TEXT) };
  }
  return isReference(value) ? UNRECORDED : value;
}

/** Turns what any engine observes into a recording's events, and holds it to limits and budgets. */
export class EventRecorder implements Observer {
  wanted: Wanted = 'everything';
  private events: Event[] = [];
  private lastSent: Event | undefined;
  private readonly used = { events: 0, details: 0, calls: -1, prints: 0, characters: 0, output: 0 };
  private readonly objects = new ObjectChanges();
  private readonly parameters: (readonly { name: string }[])[] = [];
  /** For each call on the stack, its arguments and what has been set since. */
  private readonly frames: { call: Event & { 0: 'call' }; variables?: Map<string, Value> }[] = [];

  constructor(private readonly post: (report: Report) => void) {}

  observe(observation: Observation): void {
    this.take(observation);
    if (this.used.events < EAGER_EVENTS || this.events.length >= BATCH) this.flush();
  }

  observeAll(json: string): Wanted {
    for (const observation of JSON.parse(json) as Observation[]) this.take(observation);
    this.flush();
    return this.wanted;
  }

  flush(): void {
    if (this.events.length === 0) return;
    const json = JSON.stringify(this.events);
    this.used.events += this.events.length;
    this.lastSent = this.events.at(-1);
    this.events = [];
    this.post({ kind: 'events', json });
    if ((this.used.characters += json.length) > BUDGETS.characters) this.keepOnly('output');
  }

  end(ending: Ending): void {
    if (this.wanted === 'nothing') return;
    this.wanted = 'nothing';
    this.flush();
    this.post({ kind: 'ending', ending });
  }

  private take(observation: Observation): void {
    const { wanted } = this;
    if (wanted === 'nothing') return;
    if (observation[0] === 'print' || observation[0] === 'stderr') return this.print(observation);
    if (wanted === 'output') return;
    switch (observation[0]) {
      case 'define':
        this.parameters.push(observation[1].parameters);
        return void this.events.push(observation);
      case 'cut':
        return this.keepOnly(observation[1]);
      case 'call':
        return this.enter(observation);
      case 'return':
      case 'throw':
        return this.leave(observation);
      default:
        if (wanted === 'everything') this.takeDetail(observation);
    }
  }

  private enter(call: Event & { 0: 'call' }): void {
    if (this.frames.length > LIMITS.depth) return this.end({ kind: 'limit', limit: 'depth' });
    if (++this.used.calls > BUDGETS.calls) return this.keepOnly('output');
    this.frames.push({ call });
    const [, definition, line, values, from, to] = call;
    if (this.wanted === 'everything') this.events.push(call);
    else if (to === undefined) this.events.push(['call', definition, line, values.map(brief)]);
    else this.events.push(['call', definition, line, values.map(brief), from, to]);
    this.chargeText(values);
  }

  private leave(event: Event & { 0: 'return' | 'throw' }): void {
    if (!this.frames.pop()) return;
    const [, line, value] = event;
    const isWhole = this.wanted === 'everything' || value === undefined;
    this.events.push(isWhole ? event : ['return', line, brief(value)]);
    if (value !== undefined) this.chargeText([value]);
  }

  private print(event: Event & { 0: 'print' | 'stderr' }): void {
    const text = event[0] === 'print' ? event[2] : event[1];
    const room = LIMITS.output - this.used.output;
    const kept = text.slice(0, room);
    this.used.output += text.length;
    if (++this.used.prints > BUDGETS.prints) this.keepOnly('output');
    // Without calls to share it among, output is kept in as few pieces as it can be.
    const last = this.events.at(-1);
    const joins = last?.[0] === event[0] && (event[0] === 'stderr' || this.wanted === 'output');
    const whole = joins ? `${this.events.pop()?.at(-1)}${kept}` : kept;
    if (whole)
      this.events.push(event[0] === 'print' ? ['print', event[1], whole] : ['stderr', whole]);
    if (text.length > room) this.end({ kind: 'limit', limit: 'output' });
  }

  private takeDetail(observation: Observation): void {
    if (observation[0] === 'new') {
      this.objects.add(observation[1], observation[2], observation[4]);
      this.events.push(observation);
      return this.charge(observation[4]);
    }
    if (this.frames.length === 0) return;
    if (isDrawing(observation)) {
      this.events.push(observation);
      return this.charge(observation[0] === 'fill' ? observation[4] : []);
    }
    switch (observation[0]) {
      case 'set':
      case 'unset':
        return this.assign(observation);
      case 'line':
        // A second statement on the line would be a step at which nothing is different.
        if (!this.isAtLine(observation[1])) this.events.push(observation);
        return this.charge([]);
      case 'yield':
        this.events.push(observation);
        return this.charge([observation[2]]);
      case 'write':
      case 'splice':
      case 'cells':
      case 'put':
      case 'drop':
        return this.change(observation);
    }
  }

  private isAtLine(line: number): boolean {
    const last = this.events.at(-1) ?? this.lastSent;
    return last?.[0] === 'line' && last[1] === line;
  }

  private change(observation: ObjectObservation): void {
    const events = this.objects.eventsFor(observation);
    this.events.push(...events);
    this.charge(events.flatMap((event) => (event[0] === 'splice' ? event[4] : [event[3]])));
  }

  private assign(event: Event & { 0: 'set' | 'unset' }): void {
    const [name, value, level] =
      event[0] === 'set' ? [event[1], event[2], event[3]] : [event[1], undefined, event[2]];
    const frame = this.frames.at(level ?? -1);
    if (!frame) return;
    const [, definition, , values] = frame.call;
    const variables = (frame.variables ??= new Map(
      this.parameters[definition]?.map((parameter, index) => [
        parameter.name,
        values[index] as Value,
      ]),
    ));
    if (sameValue(variables.get(name), value)) return;
    if (value === undefined) variables.delete(name);
    else variables.set(name, value);
    this.events.push(event);
    this.charge(value === undefined ? [] : [value]);
  }

  /** Arguments and results cost nothing, unless they are long. */
  private chargeText(values: readonly Value[]): void {
    if (this.wanted !== 'everything') return;
    const long = values.filter(
      (value) => typeof value === 'string' && value.length > MAX_BRIEF_TEXT,
    );
    if (long.length > 0) this.charge(long);
  }

  private charge(cells: readonly Value[]): void {
    const { used, objects } = this;
    used.details++;
    for (const cell of cells) used.details += cellsIn(cell) / CELLS_A_DETAIL;
    if (used.details + objects.searched / SEARCHED_A_DETAIL > BUDGETS.details) {
      this.keepOnly('calls');
    }
  }

  private keepOnly(kept: Budget): void {
    if (this.wanted !== 'everything' && (this.wanted !== 'calls' || kept === 'calls')) return;
    this.wanted = kept;
    this.events.push(['cut', kept]);
  }
}
