import { during } from '$lib/recording/calls';
import { shown } from '../reading/text';
import { assignmentsDuring, outerFrames } from './data/places';
import type { Job } from './job';
import { returnedBy } from './text/returned';

/** Why the moves of what is plainly a solver cannot be read. */
export type Unreadable =
  | { readonly kind: 'text'; readonly line: number | undefined; readonly text: string }
  | { readonly kind: 'lost-disk'; readonly line: number }
  | { readonly kind: 'data' | 'untraced' };

/** For a solver that shows no move: it makes none, only counts them, or keeps them in a way of its own. */
export function whyNoMoves({ recording, first }: Job): 'idle' | 'counts' | Unreadable {
  const printed = during(recording.prints, first).find(({ text }) => text.trim());
  if (printed) return { kind: 'text', line: printed.line, text: shown(printed.text) };
  const assigned = assignmentsDuring(outerFrames(first.caller), first);
  const changes = during(recording.changes, first);
  const written = new Set([
    ...assigned,
    ...changes.slice(0, 100).map(({ object, index }) => `${object.number} ${index}`),
  ]);
  const { result } = first;
  if (written.size > 1 || during(recording.yields, first).length > 0) return { kind: 'data' };
  if (result === undefined || result === null || returnedBy(first)?.length === 0)
    return written.size === 0 ? 'idle' : 'counts';
  return typeof result === 'object' && !('number' in result) ? { kind: 'data' } : 'counts';
}
