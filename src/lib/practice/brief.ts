import type { Exercise } from '$lib/settings/exercise';
import type { CourseWords } from '$lib/words/course';
import { shuffler } from 'd3';

/** What every kind of exercise is given. */
export interface Brief extends Exercise {
  readonly words: CourseWords;
  /** Seeded, so that a link gives everyone the same questions. */
  readonly random: () => number;
  /** The score is from 0 to 1. */
  readonly complete: (score: number) => void;
}

/** What the exercise says about the learner's last action. */
export interface Remark {
  readonly tone: 'right' | 'wrong' | 'plain';
  readonly text: string;
}

export const shuffled = <T>(items: readonly T[], random: () => number): T[] =>
  shuffler(random)([...items]);

export function pick<T>(items: readonly T[], random: () => number): T {
  const [item] = shuffled(items, random);
  if (item === undefined) throw new Error('There is nothing to pick from');
  return item;
}
