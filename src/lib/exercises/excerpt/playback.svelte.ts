import { pictureOf, refusing, type PegsPicture } from '$lib/hanoi/board/picture';
import type { DiskMove, HanoiRun, Task } from '$lib/hanoi/tower';
import type { StopReason } from '$lib/hanoi/trial';
import { Playback } from '$lib/player/playback.svelte';
import { schemaFor } from '$lib/settings/read';
import type { Settings } from '$lib/settings/schema';
import type { ExerciseContext } from '../context';
import type { Excerpt } from './excerpt';
import { excerptNarrator } from './narrator';

/** There is no sentence to read, so it is brisker than the player. */
const SPEED = 1.3;
const DWELL_MS = { effect: 910, other: 494 };
/** A longer excerpt is played faster, so that none takes more than about ten seconds. */
const UNHURRIED_STEPS = 22;

export class ExcerptPlayback extends Playback<Settings, Task, DiskMove, HanoiRun> {
  readonly board = undefined;
  readonly words = $derived.by(() => this.context().words);
  readonly narrator = $derived.by(() =>
    excerptNarrator(this.excerpt, this.context(), () => this.stopReason),
  );

  constructor(
    readonly excerpt: Excerpt,
    private readonly context: () => ExerciseContext,
  ) {
    super(schemaFor(excerpt.run, []), { at: `${excerpt.start}` }, {});
  }

  /** Once the last legal move has landed. */
  get stopReason(): StopReason | undefined {
    return this.atEnd && !this.flight.step ? this.excerpt.stopReason : undefined;
  }

  get picture(): PegsPicture {
    const { excerpt, moment, stopReason } = this;
    const shown = pictureOf(this.run.pegsAt(moment.position), moment, this.flight);
    const task = excerpt.conceal === 'arguments' ? undefined : shown.task;
    const picture = { ...shown, marked: excerpt.marked, task };
    return stopReason?.kind === 'illegal' ? refusing(picture, stopReason.breach) : picture;
  }

  /** It waits before the first step, so that the learner sees where it starts. */
  override play(): void {
    if (this.atEnd) this.restart();
    this.resume();
  }

  override restart(): void {
    this.reveal(this.excerpt.start);
    this.flight.land();
  }

  protected override untilPosition(): bigint {
    return this.excerpt.stop;
  }

  protected override get speed(): number {
    const steps = this.playing ? Number(this.excerpt.stop - this.excerpt.start) : 0;
    return this.context().settings.speed * SPEED * Math.max(1, steps / UNHURRIED_STEPS);
  }

  protected override get dwell(): number {
    return DWELL_MS[this.moment.arrival?.kind === 'effect' ? 'effect' : 'other'];
  }
}
