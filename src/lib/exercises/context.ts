import type { ExerciseDefinition } from './settings';
import type { ExerciseWords } from './words';

/**
 * What every kind of exercise is given. It is replaced during a game when the language, the listing
 * or anything else changes that leaves the puzzle as it is, so it must be read afresh.
 */
export interface ExerciseContext extends ExerciseDefinition {
  readonly words: ExerciseWords;
  /** The only source of chance, so that a link gives everyone the same questions. */
  readonly seed: number;
  /** The score is from 0 to 1. */
  readonly complete: (score: number) => void;
}

/** What the exercise says about the learner's last action. */
export interface Remark {
  readonly tone: 'right' | 'wrong' | 'plain';
  /** Worded when it is shown, so that it follows the language and the pegs' names. */
  readonly text: (context: ExerciseContext) => string;
  /** The disks that it names, for the picture to number. */
  readonly disks?: readonly number[];
}

export type WordedRemark = Pick<Remark, 'tone'> & { readonly text: string };

/** Equal for two exercises if a game begun in one can go on in the other. */
export function gameKey({ kind, settings, seed, questions, bugs }: ExerciseDefinition): string {
  const { solver, disks, from, to } = settings;
  return JSON.stringify([kind, solver.name, disks, from, to, seed, questions, bugs]);
}

export const worded = (
  remark: Remark | undefined,
  context: ExerciseContext,
): WordedRemark | undefined => remark && { tone: remark.tone, text: remark.text(context) };
