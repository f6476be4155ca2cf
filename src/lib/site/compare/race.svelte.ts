import { Playback } from '$lib/player/playback.svelte';
import type { Written } from '$lib/settings/schema';
import { writeSettings } from '$lib/settings/write';
import { max } from '$lib/trace/bigint';

/** Two players that make their moves at the same rate, so the shorter solution finishes first. */
export class Race {
  readonly sides: readonly [Playback, Playback];

  constructor(written: Written, versus: string, lang: string, onchange: () => void) {
    const shared = { disks: '4', ...written, depth: 'all', steps: 'moves', panels: 'pegs' };
    this.sides = [
      new Playback(shared, { lang, onchange }),
      new Playback({ ...shared, solver: versus }, { lang, onchange }),
    ];
  }

  get playing(): boolean {
    return this.sides.some((side) => side.playing);
  }

  /** The moves that the longer run has made. */
  get moves(): bigint {
    return max(this.sides[0].moment.moves, this.sides[1].moment.moves);
  }

  get finished(): boolean {
    return this.sides.every(hasFinished);
  }

  get written(): Written & { versus: string } {
    const [left, right] = this.sides;
    const { speed, theme, lang, pegs, from, to } = writeSettings(left.settings);
    const kept = Object.entries({ speed, theme, lang, pegs, from, to }).filter(
      ([, value]) => value,
    );
    return {
      solver: left.settings.solver.name,
      versus: right.settings.solver.name,
      disks: `${left.settings.disks}`,
      ...Object.fromEntries(kept),
    };
  }

  seek(move: bigint): void {
    for (const side of this.sides) side.seek(move);
  }

  toggle(): void {
    const { playing } = this;
    if (!playing && this.finished) this.seek(0n);
    for (const side of this.sides) {
      if (playing) side.pause();
      else if (!hasFinished(side)) side.play();
    }
  }

  choose(changes: Written): void {
    for (const side of this.sides) side.choose(changes);
  }

  chooseSolver(side: Playback, solver: string): void {
    side.choose({ solver });
    this.seek(0n);
  }
}

export const hasFinished = ({ moment, run }: Playback): boolean => moment.moves === run.size.moves;
