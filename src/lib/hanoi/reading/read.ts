import type { Peg } from '$lib/trace/run';

export interface ReadMove {
  disk?: number;
  from: Peg;
  to: Peg;
  /** From 1. */
  line: number;
  /** The offset in the given text just after the move's last visible character. */
  end: number;
}

export interface ReadOptions {
  /** A name or template, as the `format` setting. */
  format?: string;
  pegs?: readonly string[];
  oneRun?: boolean;
}

export interface Reading {
  kind: 'read';
  /** Left to right, 3 or 4, with those that no move names filled in. */
  pegs: string[];
  /** At least one, and none is empty. */
  runs: ReadMove[][];
  /** How the moves were read, commonest first. */
  shapes: { template: string; example: string; count: number }[];
  /** The first lines that are neither blank nor moves. */
  leftOut: { line: number; text: string }[];
  leftOutCount: number;
}

/** Why a line cannot be read without guessing. */
export type Doubt =
  | { reason: 'incomplete' | 'other-pegs' | 'numbers' }
  | { reason: 'extra-peg'; name: string; pegs: string[] };

export type Unread = { kind: 'none' } | ({ kind: 'unclear'; line: number; text: string } & Doubt);

export function readMoves(text: string, options: ReadOptions = {}): Reading | Unread {
  void [text, options];
  return { kind: 'none' };
}
