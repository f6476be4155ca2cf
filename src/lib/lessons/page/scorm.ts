import { parsed, scoresIn, type Ledger, type Scores } from '$lib/practice/progress';
import { mean } from 'd3';

/** The part of SCORM 1.2's run-time interface that a lesson uses. */
interface Lms {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

/** The platform puts it in a window around ours, or around the one that opened ours. */
function findLms(start: Window | null): Lms | undefined {
  try {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      if ('API' in frame && frame.API) return frame.API as Lms;
    }
  } catch {
    // A window from another origin ends the search.
  }
  return undefined;
}

/** Undefined outside a learning platform. */
export function scormLedger(tasks: readonly string[]): Ledger | undefined {
  const lms = findLms(window) ?? findLms(window.opener ?? window.top?.opener);
  if (!lms) return undefined;
  lms.LMSInitialize('');
  const opened = performance.now();
  // In thousandths, over 200 tasks fit the 4,096 characters that a platform has to keep.
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1000) / 1000 : value;
  let kept = scoresIn(parsed(lms.LMSGetValue('cmi.suspend_data')));

  function write(scores: Scores): void {
    kept = scores;
    const done = tasks.every((task) => task in scores);
    const score = mean(tasks, (task) => scores[task] ?? 0) ?? 1;
    const values = {
      'cmi.suspend_data': JSON.stringify(scores, rounded),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${Math.round(100 * score)}`,
      'cmi.core.lesson_status': done ? 'completed' : 'incomplete',
      'cmi.core.exit': done ? '' : 'suspend',
    };
    for (const [name, value] of Object.entries(values)) lms?.LMSSetValue(name, value);
    lms?.LMSCommit('');
  }

  write(kept);
  addEventListener(
    'pagehide',
    () => {
      const time = new Date(performance.now() - opened).toISOString().slice(11, 19);
      lms.LMSSetValue('cmi.core.session_time', time);
      lms.LMSFinish('');
    },
    { once: true },
  );
  return { read: () => kept, write };
}
