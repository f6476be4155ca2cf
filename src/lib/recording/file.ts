import { firstMisfit } from './consistency';
import { isDrawing, isMark, asProgramLanguage, type Event } from './events';
import { LIMITS, MAX_FILE_BYTES } from './limits';
import { BadEvent, Recording } from './recording';
import { isEnding, isEvent } from './validate';

const FORMAT = 'towerstep-recording';
/** The newest. A file with no drawing is written as the first, which every player can open. */
export const VERSION = 2;
const FIRST_VERSION = 1;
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

const eventsIn = (batch: string): Event[] => JSON.parse(batch);

/**
 * A recording's file. Each batch is a JSON list of events, as an engine sends them. It holds no `<`,
 * so it can be pasted into a script element as it is.
 */
export function fileText(
  name: string,
  { program, batches, ending }: Pick<Recording, 'program' | 'batches' | 'ending'>,
): string {
  const { language, source, input } = program;
  const draws = batches.some((batch) => eventsIn(batch).some(isMark));
  const version = draws ? VERSION : FIRST_VERSION;
  // A turtle that leaves no ink is never shown.
  const kept = draws
    ? batches
    : batches.map((batch) => JSON.stringify(eventsIn(batch).filter((event) => !isDrawing(event))));
  const head = { format: FORMAT, version, name, language, source, input, ending };
  const events = kept
    .map((batch) => batch.slice(1, -1))
    .filter(Boolean)
    .join(',\n');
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
  if (version !== VERSION && version !== FIRST_VERSION) damaged('version');
  const recording = new Recording({
    language: asProgramLanguage(language) ?? damaged('language'),
    source: textIn(source, 'source'),
    input: textIn(input, 'input'),
  });
  recording.ending = isEnding(ending) ? ending : damaged('ending');
  const given: unknown[] = Array.isArray(events) ? events : damaged('events');
  const isKnown = (event: unknown): event is Event =>
    isEvent(event) && (version !== FIRST_VERSION || !isDrawing(event));
  const wellFormed = given.every(isKnown)
    ? given
    : damaged(given.findIndex((event) => !isKnown(event)) + 1);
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
