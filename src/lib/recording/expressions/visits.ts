import { bisectRight } from 'd3';
import type { RecordedCall } from '../recorded-call';
import type { Recording } from '../recording';

/** The time that a call spent on one line, with the calls that it made there. */
export interface Visit {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** The last `most` of a call's own lines that began before a time, the latest first. */
export function visitsBefore(
  recording: Recording,
  call: RecordedCall,
  time: number,
  most: number,
): Visit[] {
  const { times, lines, calls } = recording.lines;
  const visits: Visit[] = [];
  let index = bisectRight(times, time - 1) - 1;
  while (visits.length < most && (times[index] ?? 0) > call.start) {
    let running = calls[index];
    if (running === call)
      visits.push({
        line: lines[index] ?? 0,
        start: times[index] ?? 0,
        end: visits.at(-1)?.start ?? time,
      });
    while (running && running.level > call.level + 1) running = running.caller;
    index = running?.caller === call ? bisectRight(times, running.start) - 1 : index - 1;
  }
  return visits;
}

/** The visit at `index`, joined with the earlier ones of a statement that has several lines. */
export function wholeVisit(
  visits: readonly Visit[],
  index: number,
  { line, lastLine }: { line: number; lastLine: number },
): Visit {
  const isWithin = (visit?: Visit): boolean =>
    !!visit && line <= visit.line && visit.line <= lastLine;
  let first = index;
  while (line < lastLine && isWithin(visits[first + 1])) first++;
  return { line, start: visits[first]?.start ?? 0, end: visits[index]?.end ?? 0 };
}
