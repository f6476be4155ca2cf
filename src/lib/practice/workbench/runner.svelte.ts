import { Playback } from '$lib/player/playback.svelte';
import { findFix, type Fix } from '$lib/hanoi/diagnosis/fix';
import type { Roles } from '$lib/hanoi/diagnosis/roles';
import type { Download } from '$lib/engines/download';
import { Engines, type Phase } from '$lib/engines/engines';
import { recordStudy, type ProgramRun } from '$lib/hanoi/programs/record';
import { study, type Study } from '$lib/hanoi/programs/study';
import type { WorkbenchWords } from '$lib/words/workbench';
import { cursorAt } from './place';
import { programTeller } from './program-teller';
import type { Work } from './work';

export interface Outcome {
  readonly study: Study;
  readonly run: ProgramRun;
  /** Absent when the program never got to start. */
  readonly playback: Playback | undefined;
}

/** After a long run each piece of work takes a while, and the page should answer in between. */
const breathe = ({ history }: Pick<Study, 'history'>): Promise<void> | undefined =>
  history.calls.length > 20_000 ? new Promise((resolve) => setTimeout(resolve, 30)) : undefined;

/** Runs the program in hand, and holds what came of it. */
export class Runner {
  phase = $state.raw<Phase>();
  outcome = $state.raw<Outcome>();
  /** Why an engine could not be had. */
  failure = $state.raw<unknown>();

  private readonly engines: Engines;
  private stopper = new AbortController();

  constructor(
    download: Download,
    private readonly words: () => WorkbenchWords,
  ) {
    this.engines = new Engines(download);
  }

  async run({ place, ...job }: Work): Promise<void> {
    this.clear();
    const { signal } = this.stopper;
    const isCurrent = (): boolean => signal === this.stopper.signal;
    this.phase = { kind: 'starting' };
    try {
      const ran = await this.engines.run(job, signal, (phase) => (this.phase = phase));
      await breathe(ran);
      const studied = study(job, ran.history, ran.ending);
      await breathe(ran);
      if (!isCurrent()) return;
      const { playback, run } = this.show(studied);
      if (place) playback?.jump(cursorAt(run, place));
    } catch (error) {
      if (isCurrent()) this.failure = error;
    }
    if (isCurrent()) this.phase = undefined;
  }

  stop(): void {
    this.stopper.abort();
    this.engines.stopDownloads();
  }

  clear(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.outcome?.playback?.stop();
    this.outcome = this.phase = undefined;
    this.failure = undefined;
  }

  /** Looks at the same run again, knowing which parameter has which role. */
  settle({ job, history, ending }: Study, roles: Roles): void {
    this.outcome?.playback?.stop();
    this.show(study(job, history, ending, roles));
  }

  /** Tells the same run, at the same place, in the page's new language. */
  retell(): void {
    if (!this.outcome) return;
    const { study, playback } = this.outcome;
    playback?.stop();
    const retold = this.show(study);
    if (playback) retold.playback?.jump(playback.cursor);
  }

  /** Each try is the learner's program with a line changed, so it too runs in the sandbox. */
  findFix(faulty: Study): Promise<Fix | undefined> {
    const { signal } = this.stopper;
    return findFix(faulty, async (source) => {
      const job = { ...faulty.job, source };
      const { history, ending } = await this.engines.run(job, signal, () => undefined);
      return study(job, history, ending);
    });
  }

  private show(studied: Study): Outcome {
    const words = this.words();
    const { puzzle } = studied;
    const run = recordStudy(studied, words.telling.main);
    const teller = programTeller(studied, run, words);
    const written = {
      lang: words.tag,
      panels: `${puzzle ? 'pegs,' : ''}tree,stack,code,sentence,controls`,
      pegs: puzzle?.pegs.join(),
    };
    const playback = run.first && new Playback(written, { recorded: { run, teller } });
    return (this.outcome = { study: studied, run, playback });
  }
}
