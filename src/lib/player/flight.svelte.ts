import type { Step } from '$lib/trace/run';
import type { Moment } from '$lib/trace/moment';
import { prefersReducedMotion } from 'svelte/motion';
import { flightMs } from './pace';
import { Ticker } from './ticker';

/** The effect or trusted call that has just changed the board, if one has. */
export function landed<Task, Effect>({
  arrival,
}: Moment<Task, Effect>): Step<Task, Effect> | undefined {
  const carries = arrival?.kind === 'effect' || arrival?.kind === 'trusted';
  return carries && arrival.step.effects > 0n ? arrival.step : undefined;
}

/** The tween between two moments. It only decorates: the later moment is already the truth. */
export class Flight<Task, Effect> {
  step = $state.raw<Step<Task, Effect>>();
  /** 0 before the step, 1 after it. Going back runs it from 1 to 0. */
  progress = $state(1);

  /** The last change went over several effects, and so has no one legal path to show. */
  hasJumped = false;

  private perMs = 0;
  private readonly ticker = new Ticker((elapsedMs) => {
    this.progress += elapsedMs * this.perMs;
    if (this.progress < 0 || this.progress > 1) this.step = undefined;
    return this.step !== undefined;
  });

  between(before: Moment<Task, Effect>, after: Moment<Task, Effect>, speed: number): void {
    const moved = after.effects - before.effects;
    const forward = moved > 0n;
    const step = landed(forward ? after : before);
    this.hasJumped = moved !== 0n && step?.effects !== (forward ? moved : -moved);
    if (moved === 0n) return;
    const duration = step && !prefersReducedMotion.current ? flightMs(step, speed) : 0;
    if (!step || this.hasJumped || duration === 0) return this.land();

    // Undoing a step in mid-air turns it round where it is.
    if (this.step?.start !== step.start) this.progress = forward ? 0 : 1;
    this.step = step;
    this.perMs = (forward ? 1 : -1) / duration;
    this.ticker.start();
  }

  land(): void {
    this.step = undefined;
    this.ticker.stop();
  }
}
