import { Playback } from '$lib/player/playback.svelte';
import { findFix, type Fix } from '$lib/hanoi/diagnosis/fix';
import type { Roles } from '$lib/hanoi/diagnosis/roles';
import type { Download } from '$lib/engines/download';
import { Engines, type Phase } from '$lib/engines/engines';
import { programRun, type ProgramRun } from '$lib/hanoi/programs/program-run';
import { judgeProgram, type ProgramReport } from '$lib/hanoi/programs/judge-program';
import type { WorkbenchWords } from './words';
import { cursorAt } from './place';
import { programTeller } from '$lib/player/recorded/narrator';
import type { Work } from './work';

export interface Outcome {
  readonly report: ProgramReport;
  readonly run: ProgramRun;
  /** Absent when the program never got to start. */
  readonly playback: Playback | undefined;
}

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

  async run({ place, ...program }: Work): Promise<void> {
    this.clear();
    const { signal } = this.stopper;
    const isCurrent = (): boolean => signal === this.stopper.signal;
    this.phase = { kind: 'starting' };
    try {
      const recording = await this.engines.run(program, signal, (phase) => (this.phase = phase));
      const outcome = await this.outcomeOf(await judgeProgram(recording));
      if (!isCurrent()) return;
      const { playback, run } = (this.outcome = outcome);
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
  async settle({ recording }: ProgramReport, roles: Roles): Promise<void> {
    await this.replace(judgeProgram(recording, { roles }));
  }

  /** Tells the same run, at the same place, in the page's new language. */
  async retell(): Promise<void> {
    const { report, playback } = this.outcome ?? {};
    const retold = report && (await this.replace(report));
    if (playback) retold?.playback?.jump(playback.cursor);
  }

  /** Each try is the learner's program with a line changed, so it too runs in the sandbox. */
  findFix(faulty: ProgramReport): Promise<Fix | undefined> {
    const { signal } = this.stopper;
    return findFix(faulty, async (source) => {
      const program = { ...faulty.recording.program, source };
      return judgeProgram(await this.engines.run(program, signal, () => undefined));
    });
  }

  /** Unless another run has taken its place meanwhile. */
  private async replace(
    report: ProgramReport | Promise<ProgramReport>,
  ): Promise<Outcome | undefined> {
    const old = this.outcome;
    old?.playback?.stop();
    const outcome = await this.outcomeOf(await report);
    return this.outcome === old ? (this.outcome = outcome) : undefined;
  }

  private async outcomeOf(report: ProgramReport): Promise<Outcome> {
    const words = this.words();
    const { solver } = report;
    const run = await programRun(report, words.telling.main);
    const teller = programTeller(report, run, words);
    const written = {
      lang: words.tag,
      panels: `${solver ? 'pegs,' : ''}tree,stack,code,sentence,controls`,
      pegs: solver?.pegs.join(),
    };
    return {
      report,
      run,
      playback: run.first && new Playback(written, { recorded: { run, teller } }),
    };
  }
}
