import type { Playback } from '$lib/player/playback.svelte';
import type { Language } from '../listings/listing';
import type { SolverSettings } from '../settings';
import type { Solution } from '../solver';
import type { DiskMove, Task } from '../tower';
import type { HanoiWords } from '../words';

/** What a solver's tools need of the playback that lists them. */
export interface ToolPlayback extends Playback<SolverSettings, Task, DiskMove, Solution> {
  readonly words: HanoiWords;
  /** On the site: opens the complete program where it can be edited and run. */
  readonly onedit?: (language: Language, program: string) => void;
  resize(by: number): void;
}
