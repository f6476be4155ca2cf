import { schemaOf, type ShownRecording } from '$lib/player/recorded/shown';
import { isNumeric } from '$lib/settings/parsers';
import type { Written } from '$lib/settings/schema';
import { cursorFrom, viewAt, writtenView } from '$lib/settings/view';
import { entryOf, type Call } from '$lib/trace/run';
import { withTrust } from '$lib/trace/trust';
import type { Directives } from 'mdast-util-directive';
import { findCall } from './call-pattern';
import type { LessonReport } from './report';

/** The settings that point at calls. `until` does too, unless it is a number. */
export const POINTING_NAMES = ['call', 'return', 'trust'] as const;

/** Undefined, with an error, if the run has no such call. */
export function callAt(
  { run }: ShownRecording,
  pattern: string,
  node: Directives,
  report: LessonReport,
): Call | undefined {
  const found = findCall(run, pattern);
  if (typeof found !== 'string') return run.stepOf(found);
  report.error(node, found);
  return undefined;
}

/** Several calls are listed with semicolons, outside any quotes. */
export const patternsIn = (list = ''): string[] =>
  (list.match(/(?:"[^"]*"|'[^']*'|[^;])+/g) ?? []).filter((pattern) => pattern.trim());

/** Settings with positions in place of the calls that they point at. */
export function withPositions(
  shown: ShownRecording,
  { call, return: returning, trust: trusting, ...written }: Written,
  node: Directives,
  report: LessonReport,
): Written {
  const { run } = shown;
  const find = (pattern: string | undefined): Call | undefined =>
    pattern === undefined ? undefined : callAt(shown, pattern, node, report);
  const { until, ...others } = written;
  const last = until === undefined || isNumeric(until) ? undefined : find(until);
  if (until !== undefined && !isNumeric(until)) written = others;
  if (call !== undefined && returning !== undefined)
    report.error(node, 'Use call or return, not both.');

  const { settings } = schemaOf(shown).read(written);
  let { position, trust } = cursorFrom(settings, run);
  for (const step of patternsIn(trusting).flatMap((pattern) => find(pattern) ?? []))
    trust = withTrust(trust, step, true);
  const [entered, ended] = [find(call), find(returning)];
  position = ended?.end ?? (entered ? entryOf(entered) : position);
  const { at, offset, trusted, opened } = writtenView(run, { position, trust });
  return {
    ...written,
    ...(trusting !== undefined && { trusted, opened }),
    ...((entered ?? ended) && { at, offset, reveal: undefined }),
    ...(last && { stop: `${viewAt(run, { position: last.end, trust }).at}` }),
  };
}
