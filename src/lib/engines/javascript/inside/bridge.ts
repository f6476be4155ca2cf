import type { Place } from '../instrument';
import type { Limit } from '$lib/recording/events';

// The files in this folder are bundled, and run inside QuickJS beside the learner's program.

/** What the engine hands in. */
export interface Bridge {
  readonly input: string;
  readonly places: readonly Place[];
  send(json: string): void;
  /** These two end the run: QuickJS is interrupted, which no `catch` can undo. */
  halt(limit: Limit): void;
  exit(): void;
  /** Node's `util`, which takes a while to load. */
  util(): { format(...values: unknown[]): string; inspect(value: unknown): string };
}

/** The engine calls a program that throws this "unsupported". */
export class Unsupported extends Error {
  override name = 'Unsupported';
}
