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
  /** As it is written. */
  disk?: number;
  /** How many disks its run has at least, where they are labelled from the largest. */
  tower?: number;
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

export const LABELS = ['from-1', 'from-0', 'largest-first', 'none'] as const;
export type Labels = (typeof LABELS)[number];

export const ORDERS = [
  'from-to',
  'to-from',
  'disk-from-to',
  'from-disk-to',
  'from-to-disk',
] as const;
export type Order = (typeof ORDERS)[number];

/** Settles something that a text may leave open. */
export interface Choice {
  /** These lines, and all that are worded like them, are moves or are not. */
  keep?: readonly number[];
  skip?: readonly number[];
  labels?: Labels;
  /** Of a move's parts, where no known word or arrow shows it. */
  order?: Order;
}

/** What was assumed, and what else is possible. */
export interface Alternative {
  taken: Choice;
  other: Choice;
  /** Whether the text favours neither. */
  even?: boolean;
  /** The first line that it changes. */
  line?: number;
}

export interface ReadOptions extends Choice {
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
  labels: Labels;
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
  alternatives: Alternative[];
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
  | { reason: 'incomplete' | 'other-pegs' | 'numbers'; orders?: Order[] }
  | { reason: 'extra-peg'; name: string; pegs: string[] };

export type Unread = { kind: 'none' } | ({ kind: 'unclear' } & Quote & Doubt);
