import type { Wanted } from '$lib/engines/protocol';
import type { Site } from '../instrument/calls';

// The files in this folder are bundled, and run inside QuickJS beside the learner's program.

export interface Util {
  format(...values: unknown[]): string;
  inspect(value: unknown, options?: object): string;
  getStringWidth(text: string): number;
}

/** What the engine hands in. */
export interface Bridge {
  readonly source: string;
  readonly input: string;
  readonly sites: readonly (Site | null)[];
  /** Takes a JSON list of observations. */
  observeAll(json: string): Wanted;
  /** Takes an ending as JSON. QuickJS is then interrupted, which no `catch` can undo. */
  end(json: string): void;
  callHost(json: string): string;
  /** Calls it at once, on a new stack of the host's. Absent if the host has no way to. */
  readonly onNewStack?: (action: () => void) => void;
  /** Empty while it is pending. */
  outcomeOf(promise: object): { fulfilled?: unknown; rejected?: unknown };
  /** Node's `util`, which takes a while to load. */
  util(): Util;
}

/** The program's own line that a stack trace leads to first. */
export const lineInStack = (stack: unknown): number | undefined =>
  Number(/program\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
