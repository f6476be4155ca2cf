import type { Exercise } from './settings';
import type { ExerciseWords } from './words';
import { shuffler } from 'd3';

/**
 * What every kind of exercise is given. It is replaced during a game when the language, the listing
 * or anything else changes that leaves the puzzle as it is, so it must be read afresh.
 */
export interface Brief extends Exercise {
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
  readonly text: (brief: Brief) => string;
  /** The disks that it names, for the picture to number. */
  readonly disks?: readonly number[];
}

/** Equal for two exercises if a game begun in one can go on in the other. */
export function puzzleKey({ kind, settings, seed, questions, bugs }: Exercise): string {
  const { solver, disks, from, to } = settings;
  return JSON.stringify([kind, solver.name, disks, from, to, seed, questions, bugs]);
}

export const shuffled = <T>(items: readonly T[], random: () => number): T[] =>
  shuffler(random)([...items]);

export function pick<T>(items: readonly T[], random: () => number): T {
  const [item] = shuffled(items, random);
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}
