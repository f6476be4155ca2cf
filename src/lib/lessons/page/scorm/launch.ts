import { parsed, scoresIn, type Scores } from '$lib/exercises/progress';
import type { Grade } from './grade';
import type { Lms } from './lms';

/** What the platform knows of a learner when the lesson opens. */
export interface Launch {
  readonly grade: Grade;
  readonly scores: Scores;
  readonly masteryScore: number | undefined;
  /** False when browsing, reviewing, or taking the lesson for no credit. */
  readonly forCredit: boolean;
}

function numberIn(text: string | undefined): number | undefined {
  const number = parseFloat(text ?? '');
  return Number.isFinite(number) ? number : undefined;
}

/** Undefined if it cannot be read. */
export function readGrade(lms: Lms): Grade | undefined {
  const status = lms.get('cmi.core.lesson_status')?.toLowerCase();
  const raw = lms.get('cmi.core.score.raw');
  if (status === undefined || raw === undefined) return undefined;
  const score = numberIn(raw);
  // Against 8 out of 10, our 50 out of 100 would be a fall.
  const outOf = Math.min(100, numberIn(lms.get('cmi.core.score.max')) || 100);
  return { status, score: score && score * (100 / outOf) };
}

/** Undefined if it cannot be read. */
export function readLaunch(lms: Lms): Launch | undefined {
  const grade = readGrade(lms);
  const suspendData = lms.get('cmi.suspend_data');
  const mode = lms.get('cmi.core.lesson_mode')?.toLowerCase();
  const credit = lms.get('cmi.core.credit')?.toLowerCase();
  if (!grade || [suspendData, mode, credit].includes(undefined)) return undefined;
  return {
    grade,
    scores: scoresIn(parsed(suspendData)),
    masteryScore: numberIn(lms.get('cmi.student_data.mastery_score')),
    forCredit: mode !== 'browse' && mode !== 'review' && credit !== 'no-credit',
  };
}
