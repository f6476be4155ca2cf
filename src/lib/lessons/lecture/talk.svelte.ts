import { ReaderChoices } from '$lib/lessons/page/reader-choices';
import { storyStates } from '$lib/lessons/page/story-states';
import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import type { Recordings } from '$lib/lessons/page/recordings';
import { statesIn } from '$lib/lessons/page/slots';
import type { Playback } from '$lib/player/playback.svelte';
import type { LessonWords } from '../words';
import type { Cue, Scene } from './scenes';

/** Where a lecture has got to. Next and back run through a scene's steps, and then on. */
export class Talk {
  index = $state(0);
  /** A player with no cues keeps its own position instead. */
  step = $state(0);
  playback = $state.raw<Playback>();
  private opening = 0n;

  constructor(
    readonly scenes: readonly Scene[],
    private readonly words: LessonWords,
    private readonly choices = new ReaderChoices(),
    private readonly recordings?: Recordings,
  ) {}

  /** Opens the programs' recordings, so that no press of the clicker has to wait for one. */
  async prepare(): Promise<void> {
    const files = this.scenes.flatMap((scene) => ('recording' in scene && scene.recording) || []);
    await Promise.allSettled(files.map((file) => this.recordings?.open(file)));
    if (this.scene?.kind === 'player' && !this.playback) this.show(this.index);
  }

  get scene(): Scene | undefined {
    return this.scenes[this.index];
  }

  get cue(): Cue | undefined {
    return this.scene?.kind === 'player' ? this.scene.cues[this.step] : undefined;
  }

  next(): void {
    if (this.stepped && !this.stepped.atEnd) this.stepped.step();
    else if (this.step < this.lastStep) this.goTo(this.step + 1);
    else this.show(this.index + 1);
  }

  back(): void {
    if (this.stepped && this.stepped.cursor.position > this.opening) this.stepped.back();
    else if (this.step > 0) this.goTo(this.step - 1);
    else if (this.show(this.index - 1)) {
      this.goTo(this.lastStep);
      this.stepped?.end();
      this.playback?.stop();
    }
  }

  /** Goes to the start of a scene. Returns whether there is one. */
  show(index: number): boolean {
    const scene = this.scenes[index];
    if (!scene) return false;
    this.playback?.stop();
    this.index = index;
    this.playback = scene.kind === 'player' ? this.playbackOf(scene) : undefined;
    this.opening = this.playback?.cursor.position ?? 0n;
    this.goTo(0);
    return true;
  }

  private playbackOf({ written, recording }: Scene & { kind: 'player' }): Playback | undefined {
    if (recording === undefined) return new SolverPlayback(written, { lang: this.words.tag });
    return this.recordings?.opened(recording)?.another(written);
  }

  /** The scene's player, if its own steps are the scene's. */
  private get stepped(): Playback | undefined {
    return this.cue ? undefined : this.playback;
  }

  private goTo(step: number): void {
    this.step = step;
    const { scene, playback, cue } = this;
    if (scene?.kind !== 'player' || !playback) return;
    this.choices.open(playback, scene.written, cue?.written ?? scene.written);
    if (!cue) return;
    // A scene that ends on the last move leaves out the returns, and so must its scrubber.
    const moves = playback.run.size.effects;
    const endsOnMove = moves > 0n || scene.recording === undefined;
    if (step === this.lastStep && endsOnMove && playback.moment.effects === moves) {
      playback.configure({ until: `${moves}` });
    }
  }

  private get lastStep(): number {
    const { scene } = this;
    if (scene?.kind === 'storyboard') return storyStates(scene.storyboard, this.words).length - 1;
    if (scene?.kind === 'program-storyboard') return statesIn(scene.written).length - 1;
    if (scene?.kind === 'player') return Math.max(0, scene.cues.length - 1);
    return scene?.kind === 'check' ? 1 : 0;
  }
}
