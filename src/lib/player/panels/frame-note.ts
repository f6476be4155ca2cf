import { lineNumber } from '$lib/hanoi/listings/listing';
import type { Task } from '$lib/hanoi/tower';
import type { Frame } from '$lib/trace/moment';
import { bodyOf } from '$lib/trace/run';
import { partOf } from '$lib/words/narrate';
import type { Playback } from '../playback.svelte';

/** What a frame is doing, or where it will resume. */
export function frameNote({ call, step }: Frame<Task>, playback: Playback): string {
  const { words, listing, story, moment, settings } = playback;
  if (!step) return words.stack.entered;

  const waiting = call.level < moment.stack.length;
  if (waiting || moment.arrival?.kind === 'return') {
    const next = call.stepAt(step.end + 1n);
    const phrase = waiting ? words.stack.waiting : words.stack.resumed;
    return phrase(lineNumber(listing, step.part), next && lineNumber(listing, next.part));
  }

  const { label } = partOf(story, step);
  // A loop's body is the whole run, and is not counted in parts.
  if (!settings.solver.recursive) return label;
  const body = [...bodyOf(call)];
  return words.stack.part(
    body.findIndex(({ start }) => start === step.start) + 1,
    body.length,
    label,
  );
}
