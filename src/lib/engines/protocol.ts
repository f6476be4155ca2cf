import type { Budget, Ending, Event, Program } from '$lib/recording/events';
import type { Value } from '$lib/recording/values';

/**
 * What an engine sees its program do. It may tell what has not changed, and need know no limit or
 * budget: the recorder sees to those. A number below 0 for an index counts from the end, so that
 * -1 is just after the last cell.
 */
export type Observation =
  | Exclude<Event, { 0: 'cut' }>
  /** The program changes things in a way that cannot be followed. */
  | readonly ['cut', kept: 'calls']
  /** All of an object's cells, where it is not known which have changed. */
  | readonly ['cells', object: number, cells: readonly Value[]]
  /** A map's or record's value for a key, which is added at the end if it is new. */
  | readonly ['put', object: number, key: Value, value: Value]
  /** A map's or record's key, or a set's item, is gone. */
  | readonly ['drop', object: number, key: Value];

/** What is still worth telling. At `nothing` the program has passed a limit, and has to stop. */
export type Wanted = 'everything' | Budget | 'nothing';

export type Files = Readonly<Record<string, ArrayBuffer>>;

/** An engine's side of the recorder. */
export interface Observer {
  readonly wanted: Wanted;
  observe(observation: Observation): void;
  /** For an engine that has to pass text: a JSON list of observations, which are sent on at once. */
  observeAll(json: string): Wanted;
  /** Sends on what has been observed, so that it is not lost if the program is then stopped. */
  flush(): void;
  /** Only the first call counts, so an engine may report a limit before it has unwound. */
  end(ending: Ending): void;
}

export interface RunOptions {
  /** A shorter time limit than the usual one. */
  readonly seconds?: number;
  /** Nothing that it does may outlast it, whatever that costs. */
  readonly isIsolated?: boolean;
}

export type Engine = (program: Program & RunOptions, observer: Observer) => void | Promise<void>;

/** An engine keeps to the time limit itself. After this much longer it is taken to be stuck. */
export const GRACE_MS = 1500;

/** From an engine's host. After `idle` it can take another program. */
export type Report =
  | { readonly kind: 'idle' }
  | { readonly kind: 'broken'; readonly message: string }
  /** A JSON list of events. */
  | { readonly kind: 'events'; readonly json: string }
  | { readonly kind: 'ending'; readonly ending: Ending };
