import { bisectRight } from 'd3';
import type { Budget, Definition, Program } from './events';
import type { RecordedObject } from './recorded-object';
import type { Value } from './values';

/** The part of a recording that gives values their meaning at any time. */
export interface History {
  readonly program: Program;
  readonly calls: readonly RecordedCall[];
  readonly cuts: Readonly<Record<Budget, number>>;
  objectOf(value: Value | undefined): RecordedObject | undefined;
}

/** A variable's values, each from its time on. It has none while it is out of scope. */
interface Variable {
  readonly times: number[];
  readonly values: (Value | undefined)[];
}

/** One call, as the program made it. A time is the number of an event. */
export class RecordedCall {
  /** Its own calls, in order. */
  readonly calls: RecordedCall[] = [];
  /** How many calls had begun when it ended. */
  callsByEnd: number | undefined;
  /** 1 for the main program. */
  readonly level: number;
  /** Undefined if the recording ends first. */
  ending: 'returned' | 'threw' | undefined;
  /** Undefined if it returns nothing. */
  result: Value | undefined;
  end = Infinity;
  /** When its caller has taken its result, as in `a = f()`. */
  settled = Infinity;
  /** The last line that it was seen at. */
  lastLine: number;
  /** Made at the first assignment, which many calls never have. */
  private variables: Map<string, Variable> | undefined;

  constructor(
    readonly recording: History,
    /** Calls are numbered as they begin, from 0 for the main program. */
    readonly number: number,
    readonly definition: Definition,
    readonly caller: RecordedCall | undefined,
    readonly start: number,
    /** In its caller. */
    readonly line: number,
    /** One for each parameter. */
    readonly values: readonly Value[],
    /** Where the calling expression lies in the source, if that is known. */
    readonly from: number | undefined,
    readonly to: number | undefined,
  ) {
    this.level = (caller?.level ?? 0) + 1;
    this.lastLine = definition.line;
  }

  get name(): string {
    return this.definition.name;
  }

  /** How many calls are made inside it, however deep. */
  get inside(): number {
    return (this.callsByEnd ?? this.recording.calls.length) - 1 - this.number;
  }

  /** By name, as they were passed. */
  get arguments(): [string, Value][] {
    return this.definition.parameters.map(({ name }, index) => [name, this.values[index] ?? null]);
  }

  argument(name: string): Value | undefined {
    return this.values[this.definition.parameters.findIndex((known) => known.name === name)];
  }

  set(name: string, value: Value | undefined, time: number): void {
    const variable = this.variables?.get(name);
    if (!variable) (this.variables ??= new Map()).set(name, { times: [time], values: [value] });
    variable?.times.push(time);
    variable?.values.push(value);
  }

  hasVariable(name: string): boolean {
    return this.variables?.has(name) ?? false;
  }

  /** The times at which a variable was given a value. */
  assignmentsTo(name: string): readonly number[] {
    return this.variables?.get(name)?.times ?? [];
  }

  variableAt(name: string, time: number): Value | undefined {
    const { times = [], values = [] } = this.variables?.get(name) ?? {};
    const assignments = bisectRight(times, time);
    return assignments > 0 ? values[assignments - 1] : this.argument(name);
  }

  /** Its parameters, and then its other variables in the order that they were first set. */
  variablesAt(time: number): [string, Value][] {
    const parameters = this.definition.parameters.map(({ name }) => name);
    return [...new Set([...parameters, ...(this.variables?.keys() ?? [])])].flatMap((name) => {
      const value = this.variableAt(name, time);
      return value === undefined ? [] : [[name, value]];
    });
  }
}
