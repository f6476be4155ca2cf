import type { ProgramLanguage } from './languages';
import type { Limit } from './limits';

// What an engine tells the page. Every language has the same events, so all that follows is shared.

/** A value as text, or the number of an object that may change, whose text `object` events give. */
export type Value = string | number;
export type Variables = Readonly<Record<string, Value>>;

/** A function that the program defines. */
export interface Definition {
  readonly name: string;
  /** Its class, if it is a method. */
  readonly owner?: string;
  readonly isStatic?: boolean;
  readonly parameters: readonly { readonly name: string; readonly type?: string }[];
  readonly line: number;
  readonly lastLine: number;
  /** Whether it calls itself by name. */
  readonly recursive: boolean;
}

export type Event =
  | readonly ['outline', definitions: readonly Definition[]]
  | readonly ['call', name: string, line: number, parameters: Variables]
  /** Where the current call is as it does what comes next. Null if its variables are as before. */
  | readonly ['at', line: number, variables: Variables | null]
  /** `items` are those of a returned list, which may be moves. */
  | readonly ['return', value: string | null, items: readonly string[] | null]
  | readonly ['throw']
  | readonly ['print', text: string]
  | readonly ['object', id: number, text: string]
  /** What the program calls a list, told before its first pop or push. */
  | readonly ['list', id: number, name: string]
  /** `append` is to a string builder, and so may be part of a line. */
  | readonly ['pop' | 'push' | 'append', id: number, item: string];

/** What generators yield is told as pushes on this list. */
export const YIELDED = 0;

export type Ending =
  | { readonly kind: 'finished' | 'stopped' }
  | { readonly kind: 'limit'; readonly limit: Limit }
  | {
      readonly kind: 'error' | 'unsupported';
      /** In the language's own words. */
      readonly message: string;
      readonly line?: number;
    };

export interface Job {
  readonly language: ProgramLanguage;
  readonly source: string;
  readonly input: string;
}

export type Files = Readonly<Record<string, ArrayBuffer>>;

/** The engine's side of the conversation. */
export interface Wire {
  /** A JSON list of events. */
  send(json: string): void;
  /** Only the first call counts, so an engine may report a limit before it has unwound. */
  end(ending: Ending): void;
}

export type Engine = (job: Job, wire: Wire) => void | Promise<void>;

/** From the worker. After `idle` it can take another job. */
export type Report =
  | { readonly kind: 'idle' }
  | { readonly kind: 'broken'; readonly message: string }
  | { readonly kind: 'events'; readonly json: string }
  | { readonly kind: 'ending'; readonly ending: Ending };
