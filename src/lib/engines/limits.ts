/** What a learner's program may use, in every language. */
export const LIMITS = {
  /** Characters of program, and of input. */
  source: 50_000,
  depth: 500,
  calls: 200_000,
  /** Characters printed. */
  output: 5_000_000,
  /** Pops and pushes on lists. */
  steps: 600_000,
  /** In megabytes. */
  memory: 256,
  /** In seconds. */
  time: 10,
} as const;

export type Limit = keyof typeof LIMITS;

/** Of a value as the stack shows it. */
export const MAX_VALUE_LENGTH = 80;
