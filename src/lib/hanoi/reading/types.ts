import type { Peg } from '../tower';

/** What stands between a move and the one before it, besides blank lines. */
export interface Gap {
  lines: number;
  headings: number;
  routes: number;
}

/** A text that can be gone through more than once, so that it need not be held in memory. */
export interface TextSource {
  readonly maxLength: number;
  chunks(): Iterable<string>;
}

export interface ReadMove {
  disk?: number;
  from: Peg;
  to: Peg;
  /** From 1. */
  line: number;
  /** The offset in the given text just after the move's last visible character. */
  end: number;
  gap: Gap | undefined;
  /** Whether the step numbers begin again with it. */
  restarts: boolean;
  beginsRun: boolean;
}

export interface ReadOptions {
  /** A name or template, as the `format` setting. */
  format?: string;
  pegs?: readonly string[];
  oneRun?: boolean;
}

export interface Quote {
  line: number;
  text: string;
}

/** How a text was read. */
export interface Summary {
  /** Left to right, 3 or 4, with those that no move names filled in. */
  pegs: string[];
  /** How the moves were read, commonest first. */
  shapes: { template: string; example: string; count: number }[];
  /** False if there were too many to count them all. */
  allShapes: boolean;
  /** The first lines that are neither blank nor moves. */
  leftOut: Quote[];
  leftOutCount: number;
}

export interface MoveStream {
  kind: 'read';
  summary: Summary;
  /** At least one. Each call goes through the text again. */
  moves(): Iterable<ReadMove>;
}

export interface MovesRead extends Summary {
  kind: 'read';
  /** At least one, and none is empty. */
  runs: ReadMove[][];
}

/** Why a line cannot be read without guessing. */
export type Doubt =
  | { reason: 'incomplete' | 'other-pegs' | 'numbers' }
  | { reason: 'extra-peg'; name: string; pegs: string[] };

export type Unread = { kind: 'none' } | ({ kind: 'unclear' } & Quote & Doubt);
