import type { Scores } from '$lib/exercises/progress';
import { mean } from 'd3';

/** From the lowest to the highest. Any other text is lower still. */
const STATUSES = ['not attempted', 'browsed', 'incomplete', 'failed', 'completed', 'passed'];

export interface Grade {
  readonly status: string;
  /** From 0 to 100. */
  readonly score?: number;
}

export const isHigherStatus = (one: Grade, other: Grade): boolean =>
  STATUSES.indexOf(one.status) > STATUSES.indexOf(other.status);

export const isHigherScore = (one: Grade, other: Grade): boolean =>
  (one.score ?? -Infinity) > (other.score ?? -Infinity);

/** What a learner's tasks are worth. `held` is the grade that they came with. */
export function earnedGrade(
  tasks: readonly string[],
  scores: Scores,
  held: Grade,
  masteryScore: number | undefined,
): Grade {
  const done = tasks.filter((task) => task in scores).length;
  // Some platforms complete anyone who has a score, even one of 0.
  const share = done > 0 ? mean(tasks, (task) => scores[task] ?? 0) : undefined;
  const score = share === undefined ? undefined : Math.round(100 * share);
  const graded = (status: string): Grade => ({ status, score });

  if (done < tasks.length) return graded('incomplete');
  if (score !== undefined && score >= (masteryScore ?? Infinity)) return graded('passed');
  if (held.status !== 'failed') return graded('completed');
  // The platform failed them. If it keeps its pass mark to itself, it can judge a better score anew.
  const improved = masteryScore === undefined && isHigherScore(graded('completed'), held);
  return graded(improved ? 'completed' : 'failed');
}
