import { stopAfterEffect } from '$lib/trace/cursor';
import { lastPosition } from '$lib/trace/run';
import { evenTimeline, type Timeline } from '../layout/timeline';
import type { Playback } from '../playback.svelte';

export interface ScrubberScale extends Timeline {
  /** The fraction at which steps stop. Dragging can pass it. */
  readonly end: number;
}

/** The whole run, on the tree's timeline if there is one, and otherwise evenly. */
export function scrubberScale(
  { run, trust, settings: { until } }: Playback,
  timeline?: Timeline,
): ScrubberScale {
  const last = lastPosition(run);
  const stop = until === undefined ? last : stopAfterEffect(run, trust, until);
  if (until !== run.size.effects) {
    const whole = timeline ?? evenTimeline(last);
    return { ...whole, end: until === undefined ? 1 : whole.fractionAt(stop) };
  }
  // Only returns follow the last move. Steps leave them out, so they get no room.
  const { fractionAt, positionAt } = timeline ?? evenTimeline(stop);
  return {
    fractionAt: (position) => (position < stop ? fractionAt(position) : 1),
    positionAt: (fraction) => (fraction < 1 ? positionAt(fraction) : last),
    end: 1,
  };
}
