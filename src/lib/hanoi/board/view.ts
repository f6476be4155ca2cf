import type { Playback } from '$lib/player/playback.svelte';
import type { Settings } from '$lib/settings/schema';
import type { DiskMove, HanoiMoment, Pegs, Task } from '../tower';
import type { HanoiWords } from '../words';
import type { PegsPicture } from './picture';

/** All that the pegs board is made from. */
export interface PegsView {
  readonly words: HanoiWords;
  readonly names: readonly string[];
  readonly pegsAt: (position: bigint) => Pegs;
  /** Above the pegs, in full and then in few words. Without it, the rules stand there. */
  readonly goal?: readonly [string, string];
  /** For a run whose moves may be illegal, and whose calls may not keep their promises. */
  correct?(promised: PegsPicture, moment: HanoiMoment): PegsPicture;
}

/** What the board's components are given. */
export interface PegsProps {
  playback: Playback<Settings, Task, DiskMove>;
  board: { readonly view: PegsView };
}
