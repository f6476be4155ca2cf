import type { Phase } from '$lib/engines/engines';
import type { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import type { Sentence } from '$lib/player/sentence';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import type { Challenge } from './challenge';
import { Checker, type Result } from './check';
import { Drafts, preferCode, preferredCode } from './drafts';
import { sentenceFor } from './explain';
import { playbackOf, showResult } from './focus';
import { CHECK_SECONDS, runnerFor, type ChallengeHost } from './host';
import { starterFor } from './starter';
import type { ChallengeWords } from './words';

/** One learner's work on one challenge. */
export class Attempt {
  work: Program;
  /** Counts the texts that have been opened, so that Undo never reaches from one language into another. */
  opened = $state(0);
  isSaved = $state(true);
  phase = $state.raw<Phase>();
  /** Why an engine could not be had. */
  failure = $state.raw<unknown>();
  checked = $state.raw<{ readonly program: Program; readonly result: Result }>();
  playback = $state.raw<RecordingPlayback>();

  private readonly drafts: Drafts;
  private readonly checker: Checker;
  private readonly leaving = new AbortController();

  constructor(
    readonly challenge: Challenge,
    private readonly host: ChallengeHost,
    private readonly words: () => ChallengeWords,
    asked: ProgramLanguage | undefined,
  ) {
    const { languages, name } = challenge;
    this.drafts = new Drafts(host.scope, name);
    const run = runnerFor(
      host.download,
      { seconds: CHECK_SECONDS },
      this.leaving.signal,
      (phase) => (this.phase &&= phase),
    );
    this.checker = new Checker(challenge, run);
    const wanted = [
      asked,
      host.code,
      host.scope === undefined ? undefined : preferredCode(),
      ...languages,
    ];
    this.work = $state.raw(
      this.workIn(wanted.find((one) => one && languages.includes(one)) ?? 'python'),
    );
  }

  get isEdited(): boolean {
    return this.checked?.program.source !== this.work.source;
  }

  edit(source: string): void {
    this.work = { ...this.work, source };
    this.isSaved = this.drafts.write(this.work.language, source);
  }

  /** Undo in the editor brings the draft back. */
  startAgain(): void {
    this.edit(this.starterIn(this.work.language));
    this.clear();
  }

  chooseLanguage(language: ProgramLanguage): void {
    if (this.host.scope !== undefined) preferCode(language);
    this.work = this.workIn(language);
    this.opened++;
    this.clear();
  }

  /** Undefined if a check is under way, or could not be made. */
  async check(): Promise<Result | undefined> {
    if (this.phase) return undefined;
    const { work: program, checker } = this;
    this.clear();
    this.phase = { kind: 'starting' };
    try {
      const result = await checker.check(program);
      const { tag } = this.words();
      const recording = await checker.recordingFor(program, result);
      const playback = recording && (await playbackOf(recording, tag));
      if (this.work.language !== program.language) return result;
      this.checked = { program, result };
      this.playback = playback;
      this.showCall();
      return result;
    } catch (error) {
      if (!this.leaving.signal.aborted) this.failure = error;
      return undefined;
    } finally {
      this.phase = undefined;
    }
  }

  showCall(): void {
    const { playback, checked, challenge } = this;
    // The run's own first sentence would name a line of ours, which the learner cannot see.
    if (playback && checked && !checked.result.cause) {
      const { position, offset } = playback.moment;
      const sentence = (): Sentence => ({ text: this.words().challenge.sample, stress: '' });
      playback.remark = { position, offset, sentence };
    } else if (playback && checked)
      showResult(playback, checked.result, () =>
        sentenceFor(checked.result, challenge, checked.program.language, this.words()),
      );
  }

  leave(): void {
    this.leaving.abort();
    this.playback?.stop();
  }

  private clear(): void {
    this.playback?.stop();
    this.checked = this.playback = this.failure = undefined;
  }

  private starterIn(language: ProgramLanguage): string {
    return starterFor(language, this.challenge, this.words().challenge.aboutNodes);
  }

  private workIn(language: ProgramLanguage): Program {
    return { language, source: this.drafts.read(language) ?? this.starterIn(language), input: '' };
  }
}
