import type { Point } from '$lib/hanoi/board/layout';
import type { Load, PegsPicture } from '$lib/hanoi/board/picture';
import { Ticker } from '$lib/player/ticker';
import type { Peg, Pegs } from '$lib/hanoi/tower';
import { prefersReducedMotion } from 'svelte/motion';

/** A game on the pegs. It decides what may be lifted and put down, and says why not. */
export interface Game {
  readonly pegs: Pegs;
  /** How many disks come off a peg: 0 if it refuses. A drag names the disk that it took hold of. */
  lift(peg: Peg, dragged?: number): number;
  /** What it allowed to be carried, if anything. */
  put(from: Peg, to: Peg, count: number): Load | undefined;
}

const GLIDE_MS = 420;

/** The disks that the learner is moving. Taps, keys and drags all come down to taking and then releasing. */
export class DiskMover {
  held = $state.raw<Load>();
  private place = $state.raw<Peg | Point>();
  private released = $state.raw<Load>();
  private progress = $state(1);
  private readonly ticker = new Ticker((elapsedMs) => {
    this.progress = Math.min(1, this.progress + elapsedMs / GLIDE_MS);
    return this.progress < 1;
  });

  constructor(private readonly game: Game) {}

  get picture(): PegsPicture {
    const { pegs } = this.game;
    if (this.held) return { pegs, load: this.held, progress: 0, hand: this.place };
    const progress = this.progress < 1 ? this.progress : undefined;
    return { pegs, load: this.released, progress, hand: this.place };
  }

  /** A tap or a key. */
  touch(peg: Peg): void {
    if (this.held) this.release(peg);
    else this.take(peg);
  }

  take(from: Peg, dragged?: number): void {
    this.empty();
    const count = this.game.lift(from, dragged);
    const disks = count > 0 ? (this.game.pegs[from]?.slice(-count) ?? []) : [];
    const [largest, smallest] = [disks[0], disks.at(-1)];
    if (largest && smallest) this.held = { smallest, largest, from, to: from };
    this.place = from;
  }

  dragTo(point: Point): void {
    if (this.held) this.place = point;
  }

  /** On the peg that they came from, the disks just go back. */
  release(to = this.held?.from): void {
    const { held } = this;
    if (!held || to === undefined) return;
    this.held = undefined;
    if (to === held.from) return this.glide(held);
    const carried = this.game.put(held.from, to, held.largest - held.smallest + 1);
    if (!carried) this.place = to;
    this.glide(carried ?? { ...held, from: to, refused: true });
  }

  /** Lets go of everything, as when the pegs are changed in some other way. */
  empty(): void {
    this.held = this.released = this.place = undefined;
    this.progress = 1;
    this.ticker.stop();
  }

  private glide(load: Load): void {
    this.released = load;
    if (prefersReducedMotion.current) return;
    this.progress = 0;
    this.ticker.start();
  }
}
