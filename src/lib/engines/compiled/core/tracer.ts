import { UNRECORDED, type Value as Recorded } from '$lib/recording/values';
import type { Observation, Observer } from '$lib/engines/protocol';
import type { Held, TextHolder } from './inspector';
import type { Binding, Routine, Site } from './routine';
import { Exit } from './errors';
import { ObjectTracer } from './object-tracer';
import { Output } from './output';
import type { SourceRange } from './syntax';
import type { Cells, Pointer, Value } from './values';

/** A call's variables, or the globals, which are shown with those of the first call. */
interface TracedFrame {
  readonly cells: Cells;
  readonly call: number;
  readonly level: number;
  /** By their places in `cells`. */
  readonly variables: readonly (Binding | undefined)[];
  inScope: readonly (Binding | undefined)[];
}

/** A C++ reference, which shows whatever is in the place that it refers to. */
interface Alias {
  readonly frame: TracedFrame;
  readonly binding: Binding;
  readonly place: Pointer;
}

const isLive = ({ frame, binding, place }: Alias): boolean =>
  frame.inScope.includes(binding) && frame.cells[binding.index] === place;

const heldAt = (place: Pointer | undefined): Value | undefined => place?.cells[place.index];

function heldBy({ type, index, isReference }: Binding, cells: Cells): Held {
  return { type, value: isReference ? heldAt(cells[index] as Pointer) : cells[index] };
}

/** Tells the observer what the machine does, for as long as that is wanted. */
export class Tracer {
  readonly output: Output;
  /** Whether lines and changes are still wanted. */
  isDetailed = true;
  private readonly objects: ObjectTracer;
  private readonly stack: TracedFrame[] = [];
  private readonly frames = new WeakMap<Cells, TracedFrame>();
  /** By the row that they refer into. */
  private readonly aliases = new WeakMap<Cells, Alias[]>();
  private calls = 0;

  constructor(
    private readonly observer: Observer,
    readonly isJava: boolean,
  ) {
    this.objects = new ObjectTracer(this);
    this.output = new Output((observation) => this.tell(observation), isJava);
  }

  tell(observation: Observation): void {
    const { observer } = this;
    observer.observe(observation);
    if (observer.wanted === 'everything') return;
    this.isDetailed = false;
    this.objects.stop();
    if (observer.wanted === 'nothing') throw new Exit();
  }

  watchGlobals(cells: Cells, variables: TracedFrame['variables']): void {
    this.watch({ cells, call: 0, level: 0, variables, inScope: variables });
  }

  enter(routine: Routine, cells: Cells, line: number, range: SourceRange | undefined): void {
    this.output.release();
    if (this.observer.wanted === 'output') return;
    const { number = 0, shownParameters: shown, variables } = routine;
    const values = this.objects.encode(shown.map((binding) => heldBy(binding, cells)));
    this.tell(range ? ['call', number, line, values, ...range] : ['call', number, line, values]);
    if (!this.isDetailed) return;
    const inScope = shown.filter(({ index }) => index > 0);
    const frame = { cells, call: this.calls++, level: this.stack.length, variables, inScope };
    this.stack.push(this.watch(frame));
    for (const binding of inScope) this.watchReference(frame, binding);
  }

  leave({ result: type, declaration }: Routine, line: number, result: Value | undefined): void {
    this.output.release();
    if (this.observer.wanted === 'output') return;
    const value = declaration.result.kind === 'reference' ? heldAt(result as Pointer) : result;
    if (value === undefined || type.kind === 'void') this.tell(['return', line]);
    else this.tell(['return', line, this.objects.encode([{ type, value }])[0]]);
    this.pop();
  }

  unwind(line: number): void {
    this.output.release();
    this.tell(['throw', line]);
    this.pop();
  }

  line({ line, variables }: Site, cells: Cells): void {
    this.setScope(variables, cells);
    this.tell(['line', line]);
  }

  /** However a block is left, its variables are missing from the scope of whatever comes next. */
  setScope(variables: readonly Binding[], cells: Cells): void {
    const frame = this.isDetailed ? this.stack.at(-1) : undefined;
    // Java's static blocks have variables, but are no calls.
    if (frame?.cells !== cells || frame.inScope === variables) return;
    const before = frame.inScope;
    frame.inScope = variables;
    for (const old of before) {
      if (old && !variables.some(({ name }) => name === old.name)) this.tell(['unset', old.name]);
    }
    for (const binding of variables) if (!before.includes(binding)) this.assigned(frame, binding);
  }

  changed(cells: Cells, index: number, removed: number, added: number): void {
    if (!this.isDetailed) return void (cells.watcher = undefined);
    const frame = this.frames.get(cells);
    const binding = frame?.variables[index];
    if (frame && binding && frame.inScope.includes(binding)) this.assigned(frame, binding);
    if (!frame) this.objects.rowChanged(cells, index, removed, added);
    const end = removed === added ? index + added : Infinity;
    for (const alias of this.aliases.get(cells) ?? []) {
      const { index: target } = alias.place;
      if (target >= index && target < end && isLive(alias))
        this.tellValue(alias.frame, alias.binding);
    }
  }

  /** Replaces a stretch of a holder's text, which by default is the empty one at its end. */
  editText(holder: TextHolder, added: string, index = holder.text.length, removed = 0): void {
    const { text } = holder;
    holder.text =
      index === text.length
        ? text + added
        : text.slice(0, index) + added + text.slice(index + removed);
    if (this.isDetailed) this.objects.textChanged(holder, index, removed, added);
  }

  variableAt({ cells, index }: Pointer): Recorded | undefined {
    const frame = this.isDetailed ? this.frames.get(cells) : undefined;
    if (!frame) return undefined;
    const binding = frame.variables[index];
    // A pointer goes by its variable's name, which would lead to the one that shadows it.
    return binding && !binding.isShadowed
      ? { call: frame.call, variable: binding.name }
      : UNRECORDED;
  }

  private watch(frame: TracedFrame): TracedFrame {
    this.frames.set(frame.cells, frame);
    frame.cells.watcher = this;
    return frame;
  }

  private pop(): void {
    const frame = this.stack.pop();
    if (frame) frame.inScope = [];
  }

  private assigned(frame: TracedFrame, binding: Binding): void {
    this.tellValue(frame, binding);
    this.watchReference(frame, binding);
  }

  private tellValue({ cells, level }: TracedFrame, binding: Binding): void {
    const [{ name }, held] = [binding, heldBy(binding, cells)];
    if (held.value === undefined) return this.tell(['unset', name, level]);
    const [value = null] = this.objects.encode([held]);
    this.tell(level === this.stack.length - 1 ? ['set', name, value] : ['set', name, value, level]);
  }

  private watchReference(frame: TracedFrame, binding: Binding): void {
    const place = binding.isReference && (frame.cells[binding.index] as Pointer | undefined);
    if (!place) return;
    const aliases = this.aliases.get(place.cells) ?? [];
    aliases.length = aliases.findLastIndex(isLive) + 1;
    aliases.push({ frame, binding, place });
    this.aliases.set(place.cells, aliases);
    place.cells.watcher = this;
  }
}
