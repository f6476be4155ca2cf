import { showOnBoard } from '$lib/boards';
import { droppedIn, type Dropped } from '$lib/challenges/diagnosis/dropped';
import { endlessIn, type Endless } from '$lib/challenges/diagnosis/endless';
import { mistakeSentence } from '$lib/challenges/explain';
import { focusOn, shownOf } from '$lib/challenges/focus';
import { completed, isBare } from '$lib/challenges/harness/complete';
import { challengeWordsFor } from '$lib/challenges/words';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import type { Program } from '$lib/recording/events';
import { isCompiled } from '$lib/recording/expressions/data';
import type { Recording } from '$lib/recording/recording';
import type { RecordedRun } from '$lib/recording/run';
import { findFix, type Fix } from '$lib/hanoi/diagnosis/fix';
import type { LearnerWord } from '$lib/hanoi/programs/solver-report';
import type { Download } from '$lib/engines/download';
import { Engines, type Phase } from '$lib/engines/engines';
import { judgeProgram, type ProgramReport } from '$lib/hanoi/programs/judge-program';
import { offerWhileRunning, type Offer } from '$lib/hanoi/programs/offer';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Written } from '$lib/settings/schema';
import { tick } from 'svelte';
import { readInWorker } from './read-in-worker';
import { choicesFor, cursorAt } from './place';
import type { Place, Work } from './work';

export interface RunOutcome {
  readonly report: ProgramReport;
  readonly run: RecordedRun;
  /** Absent when the program never got to start. */
  readonly playback: RecordingPlayback | undefined;
  /** A mistake that needs no judge. A solver's are told on the pegs. */
  readonly mistake: Endless | Dropped | undefined;
}

/** A run that ends sooner than this is offered nothing while it runs. */
const OFFER_EVERY_MS = 400;

/** Runs the program in hand, and holds what came of it. */
export class Runner {
  phase = $state.raw<Phase>();
  outcome = $state.raw<RunOutcome>();
  /** A smaller size for the program that is running. */
  offer = $state.raw<Offer & { readonly program: Program }>();
  /** Why an engine could not be had. */
  failure = $state.raw<unknown>();

  /** The text of the file that the run on show was read from, if it was. */
  openedFile: string | undefined;

  private readonly engines: Engines;
  private stopper = new AbortController();
  private choices: Written = {};

  constructor(
    download: Download,
    private readonly lang: () => string,
    /** The settings that the page's address gives. */
    private readonly asked: () => Written,
  ) {
    this.engines = new Engines(download);
  }

  run({ place, ...written }: Work): Promise<void> {
    // A link to the run then has the same seeds.
    const asksTime =
      isCompiled(written.language) && /time|clock|random|shuffle/i.test(written.source);
    const program = asksTime ? { clock: Date.now(), ...written } : written;
    return this.show(place, (signal) =>
      this.engines.run(program, signal, (phase) => (this.phase = phase)),
    );
  }

  /** A solution from an online judge, with what it needs in order to run. Undefined for any other program. */
  async complete(program: Program): Promise<string | undefined> {
    if (!isBare(program)) return undefined;
    this.clear();
    const { signal } = this.stopper;
    this.phase = { kind: 'starting' };
    // An engine that cannot be had is told of by the run itself.
    const source = await completed(program, (one) =>
      this.engines.run(one, signal, (phase) => (this.phase = phase)),
    ).catch(() => undefined);
    return signal.aborted ? undefined : source;
  }

  /** Shows a run that was saved. Nothing is run. */
  async open(recording: Recording, file: string): Promise<void> {
    const shown = this.show(undefined, async () => recording);
    this.openedFile = file;
    await shown;
  }

  private async show(
    place: Place | undefined,
    record: (signal: AbortSignal) => Promise<Recording>,
  ): Promise<void> {
    this.clear();
    this.choices = choicesFor(place, this.asked());
    const { signal } = this.stopper;
    const isCurrent = (): boolean => signal === this.stopper.signal;
    this.phase = { kind: 'starting' };
    const looking = setInterval(() => isCurrent() && this.lookForOffer(), OFFER_EVERY_MS);
    try {
      const outcome = await this.outcomeOf(await record(signal));
      await yieldToBrowser();
      if (!isCurrent()) return;
      const { playback, run } = (this.outcome = outcome);
      const { mistake, report } = outcome;
      if (place) playback?.jump(cursorAt(run, place, playback.settings.trustsize));
      else if (playback && mistake && !report.solver)
        focusOn(
          playback,
          shownOf(mistake),
          () => mistakeSentence(mistake, challengeWordsFor(this.lang())),
          mistake.kind !== 'no-return',
        );
      // The player is drawn first. With the verdict and a long output, it would hold up the page.
      await tick();
      await yieldToBrowser();
    } catch (error) {
      if (isCurrent()) this.failure = error;
    }
    clearInterval(looking);
    if (isCurrent()) this.phase = this.offer = undefined;
  }

  stop(): void {
    this.stopper.abort();
    this.engines.stopDownloads();
  }

  clear(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.outcome?.playback?.stop();
    this.outcome = this.phase = this.offer = undefined;
    this.failure = this.openedFile = undefined;
  }

  /** Looks at the same run again, knowing more of what the learner meant. */
  async settle({ recording, word }: ProgramReport, more: LearnerWord): Promise<void> {
    const old = this.outcome;
    old?.playback?.stop();
    const outcome = await this.outcomeOf(recording, { ...word, ...more });
    if (this.outcome === old) this.outcome = outcome;
  }

  /** Each try is the learner's program with a line changed, so it too runs in the sandbox. */
  findFix(faulty: ProgramReport): Promise<Fix | undefined> {
    const { signal } = this.stopper;
    return findFix(faulty, async (source) => {
      const program = { ...faulty.recording.program, source };
      return judgeProgram(await this.engines.run(program, signal, () => undefined), faulty.word);
    });
  }

  private lookForOffer(): void {
    if (this.offer || this.phase?.kind !== 'running') return;
    const { recording } = this.phase;
    const offer = offerWhileRunning(recording);
    this.offer = offer && { ...offer, program: recording.program };
  }

  private async outcomeOf(recording: Recording, word?: LearnerWord): Promise<RunOutcome> {
    const report = await judgeProgram(recording, { ...word, readPacked: readInWorker });
    const shown = await showOnBoard(report);
    const { run } = shown;
    const playback =
      run.first && new RecordingPlayback(shown, { ...this.choices, lang: this.lang() });
    await playback?.loadBoard();
    const mistake = endlessIn(recording) ?? (report.solver ? undefined : droppedIn(recording));
    return { report, run, playback, mistake };
  }
}
