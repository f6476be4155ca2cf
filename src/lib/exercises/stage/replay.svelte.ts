import type { DiskMove, Task } from '$lib/hanoi/tower';
import type { StopReason } from '$lib/hanoi/trial';
import { Flight } from '$lib/player/flight.svelte';
import { pictureOf, refusing, type PegsPicture } from '$lib/hanoi/board/picture';
import { Ticker } from '$lib/player/ticker';
import { clamp } from '$lib/trace/bigint';
import { momentOf, type Clip } from './clip';

/** How long it stays on a step. There is no sentence to read, so it is brisker than the player. */
const DWELL_MS = { effect: 700, other: 380 };
const FLIGHT_SPEED = 1.3;
/** A longer clip is played faster, so that none takes more than about ten seconds. */
const UNHURRIED_STEPS = 22;

/** Plays a clip. */
export class Replay {
  clip: Clip;
  position: bigint;
  playing = $state(false);

  readonly moment = $derived.by(() => momentOf(this.clip.run, this.position));
  readonly stack = $derived.by(() => [...(this.clip.above ?? []), ...this.moment.stack]);
  readonly atStop = $derived.by(() => this.position === this.clip.stop);

  private readonly flight = new Flight<Task, DiskMove>();
  private waitedMs = 0;
  private readonly ticker = new Ticker((elapsedMs) => this.tick(elapsedMs));

  constructor(
    clip: Clip,
    private readonly speed: () => number,
  ) {
    this.clip = $state.raw(clip);
    this.position = $state.raw(clip.start);
  }

  /** Once the last legal move has landed. */
  get stopReason(): StopReason | undefined {
    return this.atStop && !this.flight.step ? this.clip.stopReason : undefined;
  }

  /** The tag of the line to mark. */
  get line(): string | undefined {
    if (this.stopReason?.kind === 'illegal') return this.stopReason.part;
    if (this.atStop && this.clip.line) return this.clip.line;
    const { arrival, done } = this.moment;
    if (!arrival || done) return undefined;
    return arrival.kind === 'enter' ? arrival.step.name : arrival.step.part;
  }

  get picture(): PegsPicture {
    const { conceal, marked } = this.clip;
    const shown = pictureOf(this.clip.run.pegsAt(this.position), this.moment, this.flight);
    const picture = { ...shown, marked, task: conceal === 'arguments' ? undefined : shown.task };
    if (this.stopReason?.kind !== 'illegal') return picture;
    return refusing(picture, this.stopReason.breach);
  }

  load(clip: Clip): void {
    this.pause();
    this.flight.land();
    this.clip = clip;
    this.position = clip.start;
  }

  play(clip?: Clip): void {
    if (clip || this.atStop) this.load(clip ?? this.clip);
    if (this.atStop) return;
    this.playing = true;
    this.waitedMs = 0;
    this.ticker.start();
  }

  pause(): void {
    this.playing = false;
    this.ticker.stop();
  }

  step(by: bigint): void {
    this.pause();
    this.go(by, this.speed());
  }

  private go(by: bigint, speed: number): void {
    const before = this.moment;
    this.position = clamp(this.position + by, this.clip.start, this.clip.stop);
    this.flight.between(before, this.moment, speed * FLIGHT_SPEED);
  }

  private tick(elapsedMs: number): boolean {
    const steps = Number(this.clip.stop - this.clip.start);
    const speed = this.speed() * Math.max(1, steps / UNHURRIED_STEPS);
    this.waitedMs += elapsedMs * speed;
    if (this.waitedMs < DWELL_MS[this.moment.arrival?.kind === 'effect' ? 'effect' : 'other'])
      return true;
    this.waitedMs = 0;
    this.go(1n, speed);
    return (this.playing = !this.atStop);
  }
}
