import { Playback, type PlaybackOptions } from '$lib/player/playback.svelte';
import type { Written } from '$lib/settings/schema';
import { withChoice } from '$lib/settings/view';
import { PegsBoard } from '../board/board';
import { SOLVER_SCHEMA, type SolverSettings } from '../settings';
import * as parse from '../settings/parsers';
import { pegsFor } from '../settings/peg-count';
import type { Solution } from '../solver';
import { MAX_DISKS, type DiskMove, type Task } from '../tower';
import { hanoiWordsFor } from '../words';
import CodeTools from './CodeTools.svelte';
import Disks from './Disks.svelte';
import MovesPanel from './MovesPanel.svelte';
import { storyOf } from './narrate';
import { solverNarrator } from './solver-narrator';
import type { ToolPlayback } from './tool-playback';

export type SolverOptions = PlaybackOptions & Pick<ToolPlayback, 'onedit'>;

/** Plays a built-in solver, whose settings say which run is meant. */
export class SolverPlayback extends Playback<SolverSettings, Task, DiskMove, Solution> {
  override readonly tools = { Code: CodeTools, Menu: Disks, List: MovesPanel };
  readonly onedit: SolverOptions['onedit'];
  readonly words = $derived(hanoiWordsFor(this.lang));
  readonly story = $derived(storyOf(this.words, this.settings.solver));
  readonly narrator = $derived(solverNarrator(this.settings, this.run, this.words));
  readonly board = $derived.by(() => {
    const { words, run, settings, story } = this;
    const [target = '', rule = ''] = [settings.pegs[settings.to], story.rule?.(settings.pegs)];
    const { goal, terseGoal } = words.pegs;
    const goals = [`${goal(target)} ${rule}`, `${terseGoal(target)} ${rule}`] as const;
    return new PegsBoard({ words, pegsAt: run.pegsAt, names: settings.pegs, goal: goals });
  });

  /** The pegs' names before the last choice that changed how many there are. */
  private earlierPegs: readonly string[] = [];

  constructor(written: Written = {}, options: SolverOptions = {}) {
    super(SOLVER_SCHEMA, written, options);
    this.onedit = options.onedit;
  }

  another(written: Written): SolverPlayback {
    return new SolverPlayback(written, { lang: this.lang });
  }

  override resize(by: number): void {
    const disks = this.settings.disks + by;
    if (disks >= 0 && disks <= MAX_DISKS) this.choose({ disks: `${disks}` });
  }

  /** A new solver is taken even if it must have other pegs. */
  override choose(changes: Written): void {
    if (!('solver' in changes)) return super.choose(changes);
    const { settings } = this;
    const solver = 'pegs' in changes ? undefined : parse.solver.read(changes.solver ?? '');
    const pegs = solver && pegsFor(solver, settings, this.earlierPegs);
    this.rewrite(withChoice(SOLVER_SCHEMA, settings, changes, pegs), 'depth' in changes);
    if (this.settings.pegs.length !== settings.pegs.length) this.earlierPegs = settings.pegs;
  }
}
