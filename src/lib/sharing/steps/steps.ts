import type { Settings } from '$lib/settings/schema';
import { cursorFrom, fromStart } from '$lib/settings/view';
import { stopsFrom, type Cursor } from '$lib/trace/cursor';
import type { Run } from '$lib/trace/run';

export const MAX_STEPS = 200;

/** A slide is 16 by 9. The sentence has what the picture leaves of it. */
export const SLIDE = { width: 960, height: 540 };
export const PICTURE = { width: 960, height: 430 };

/** A run's steps from its start, with a view's calls trusted. It stops at one more than the limit. */
export function stepsOf(run: Run, view: Settings): Cursor[] {
  const steps: Cursor[] = [];
  for (const cursor of stopsFrom(run, cursorFrom(fromStart(view), run), view.steps))
    if (steps.push(cursor) > MAX_STEPS) break;
  return steps;
}
