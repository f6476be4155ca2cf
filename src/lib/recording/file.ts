import { firstMisfit } from './consistency';
import { PROGRAM_LANGUAGES, type Ending, type Program } from './events';
import { LIMITS, MAX_FILE_BYTES } from './limits';
import { BadEvent, Recording } from './recording';
import { isEnding, isEvent } from './validate';

const FORMAT = 'towerstep-recording';
export const VERSION = 1;
export const FILE_ENDING = '.towerstep.json';

export type FileProblem =
  | { readonly kind: 'too-large' | 'not-json' | 'not-a-recording' }
  | { readonly kind: 'newer'; readonly version: number }
  /** `part` is a field's name, or an event's number. */
  | { readonly kind: 'damaged'; readonly part: string | number };

export class BadFile extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.kind);
  }
}

/**
 * A recording's file. Each batch is a JSON list of events, as an engine sends them. It holds no `<`,
 * so it can be pasted into a script element as it is.
 */
export function fileText(
  name: string,
  program: Program,
  batches: readonly string[],
  ending: Ending,
): string {
  const { language, source, input } = program;
  const head = { format: FORMAT, version: VERSION, name, language, source, input, ending };
  const events = batches.map((batch) => batch.slice(1, -1)).join(',\n');
  return `${JSON.stringify(head).slice(0, -1)},"events":[\n${events}\n]}\n`.replaceAll(
    '<',
    '\\u003c',
  );
}

function parse(given: string): Record<string, unknown> {
  if (given.length > MAX_FILE_BYTES) throw new BadFile({ kind: 'too-large' });
  // This also drops a byte order mark.
  const text = given.trim();
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new BadFile({ kind: text.startsWith('{') ? 'not-json' : 'not-a-recording' });
  }
}

/** @throws BadFile */
export function readFile(text: string): { name: string; recording: Recording } {
  const { format, version, name, language, source, input, ending, events } = parse(text);
  if (format !== FORMAT) throw new BadFile({ kind: 'not-a-recording' });
  if (typeof version === 'number' && Number.isSafeInteger(version) && version > VERSION)
    throw new BadFile({ kind: 'newer', version });

  const damaged = (part: string | number): never => {
    throw new BadFile({ kind: 'damaged', part });
  };
  const textIn = (value: unknown, part: string): string =>
    typeof value === 'string' && value.length <= LIMITS.source ? value : damaged(part);
  if (version !== VERSION) damaged('version');
  const recording = new Recording({
    language: PROGRAM_LANGUAGES.find((known) => known === language) ?? damaged('language'),
    source: textIn(source, 'source'),
    input: textIn(input, 'input'),
  });
  recording.ending = isEnding(ending) ? ending : damaged('ending');
  const given: unknown[] = Array.isArray(events) ? events : damaged('events');
  const wellFormed = given.every(isEvent)
    ? given
    : damaged(given.findIndex((event) => !isEvent(event)) + 1);
  const misfit = firstMisfit(wellFormed, recording.program, recording.ending);
  if (misfit !== undefined) damaged(misfit + 1);
  try {
    recording.add(wellFormed);
  } catch (error) {
    if (error instanceof BadEvent) damaged(error.time);
    throw error;
  }
  return { name: textIn(name, 'name'), recording };
}
