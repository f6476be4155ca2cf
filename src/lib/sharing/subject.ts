import type { Repeatable } from '$lib/player/playback.svelte';
import type { Settings } from '$lib/settings/schema';

/** What sharing a program's run takes, beyond a solver's. */
interface SharedProgram {
  /** Its recording's. A long one takes seconds to write, so it is written only when it is wanted. */
  file(): string;
  /** The recording as part of an address, if it is short enough. */
  readonly fragment: string | undefined;
  readonly scripts: readonly string[];
  /** From the site's folder to the program on the workbench. */
  pathTo(view: Settings): string;
}

/** A run that is to be shared. */
export interface Subject {
  readonly playback: Repeatable;
  readonly title: string;
  /** Without an ending. */
  readonly fileName: string;
  readonly program?: SharedProgram;
}
