import type { Limit } from './events';

/** What a program may use, in every language. Past one of these it is stopped. */
export const LIMITS = {
  /** Characters of program, and of input. */
  source: 50_000,
  depth: 500,
  /** Characters printed. */
  output: 5_000_000,
  /** In megabytes. */
  memory: 256,
  /** In seconds. */
  time: 10,
} as const satisfies Record<Limit, number>;

/** What a recording may hold. Past one of these the program goes on, and less of it is recorded. */
export const BUDGETS = {
  /** Lines, changes and what turtles do. From then on only calls and output are kept. */
  details: 500_000,
  /** From any of the next three on, only output is kept. */
  calls: 200_000,
  prints: 600_000,
  characters: 40_000_000,
  /** Cells that one value may bring into the recording. The objects beyond them are opaque. */
  cells: 50_000,
} as const;

/** Of a recording's file. The budgets keep every real one below it. */
export const MAX_FILE_BYTES = 100_000_000;
