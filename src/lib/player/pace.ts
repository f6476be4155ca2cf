import type { Step } from '$lib/trace/run';
import type { Stops } from '$lib/trace/cursor';
import type { Arrival } from '$lib/trace/moment';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 25, 100, 1000, 5000, 20_000];

/** From this speed on there are more steps than frames, so the speed counts moves a second. */
export const RACING_SPEED = 60;

/** Nobody can follow a race, so it is drawn every other frame, and frames never run late. */
export const RACING_REDRAW_MS = 25;

/** A tween shorter than this is a flicker, and is dropped. */
const SHORTEST_TWEEN_MS = 60;

const MOVES_ONLY_DWELL_MS = 1000;
const SHORTEST_DWELL_MS = { enter: 1500, return: 1500, effect: 1500, output: 1500, trusted: 3200 };
/** Brisk, since the same few sentences keep coming back. */
const READING_MS_A_CHARACTER = 24;

/** A Chinese character takes about as long to read as three letters. */
const lettersIn = (text: string): number => text.replace(/\p{sc=Han}/gu, '...').length;

/** How long play stays on a moment at normal speed. */
export function dwellMs(arrival: Arrival | undefined, sentence: string, stops: Stops): number {
  const kind = arrival?.kind ?? 'enter';
  if (stops === 'moves' && kind !== 'trusted') return MOVES_ONLY_DWELL_MS;
  return Math.max(SHORTEST_DWELL_MS[kind], lettersIn(sentence) * READING_MS_A_CHARACTER);
}

export function tweenMs(atNormalSpeed: number, speed: number): number {
  const duration = atNormalSpeed / speed;
  return duration < SHORTEST_TWEEN_MS ? 0 : duration;
}

export const flightMs = (step: Step, speed: number): number =>
  tweenMs(step.kind === 'effect' ? 750 : 1300, speed);

export const faster = (speed: number): number => SPEEDS.find((s) => s > speed) ?? speed;

export const slower = (speed: number): number => SPEEDS.findLast((s) => s < speed) ?? speed;
