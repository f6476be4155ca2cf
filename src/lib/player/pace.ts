import type { HanoiStep } from '$lib/hanoi/tower';
import type { Stops } from '$lib/trace/cursor';
import type { Arrival } from '$lib/trace/moment';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 25, 100, 1000, 5000, 20_000];

/** From this speed on there are more steps than frames, so the speed counts moves a second. */
export const RACING_SPEED = 60;

/** A tween shorter than this is a flicker, and is dropped. */
const SHORTEST_TWEEN_MS = 60;

const DWELL_MS = { enter: 1800, return: 1600, move: 1500, trusted: 3000 };
const MOVES_ONLY_DWELL_MS = 1000;

/** How long play stays on a moment. */
export function dwellMs(
  arrival: Arrival<unknown> | undefined,
  stops: Stops,
  speed: number,
): number {
  const kind = arrival?.kind ?? 'enter';
  return (kind === 'move' && stops === 'moves' ? MOVES_ONLY_DWELL_MS : DWELL_MS[kind]) / speed;
}

export function tweenMs(atNormalSpeed: number, speed: number): number {
  const duration = atNormalSpeed / speed;
  return duration < SHORTEST_TWEEN_MS ? 0 : duration;
}

export const flightMs = (step: HanoiStep, speed: number): number =>
  tweenMs(step.kind === 'move' ? 750 : 1300, speed);

export const faster = (speed: number): number => SPEEDS.find((s) => s > speed) ?? speed;

export const slower = (speed: number): number => SPEEDS.findLast((s) => s < speed) ?? speed;
