import { storyStates } from '$lib/lessons/page/story-states';
import { Playback } from '$lib/player/playback.svelte';
import type { CourseWords } from '$lib/words/course';
import type { Scene } from './scenes';

/** Where a lecture has got to. Next and back run through a scene's steps, and then on. */
export class Talk {
  index = $state(0);
  /** Within a check or a storyboard. A player keeps its own position. */
  step = $state(0);
  playback = $state.raw<Playback>();
  private opening = 0n;

  constructor(
    readonly scenes: readonly Scene[],
    private readonly words: CourseWords,
  ) {}

  get scene(): Scene | undefined {
    return this.scenes[this.index];
  }

  next(): void {
    if (this.playback && !this.playback.atEnd) this.playback.step();
    else if (this.step < this.lastStep) this.step++;
    else this.show(this.index + 1);
  }

  back(): void {
    if (this.playback && this.playback.cursor.position > this.opening) this.playback.back();
    else if (this.step > 0) this.step--;
    else if (this.show(this.index - 1)) {
      this.step = this.lastStep;
      this.playback?.end();
      this.playback?.stop();
    }
  }

  /** Goes to the start of a scene. Returns whether there is one. */
  show(index: number): boolean {
    const scene = this.scenes[index];
    if (!scene) return false;
    this.playback?.stop();
    this.index = index;
    this.step = 0;
    this.playback =
      scene.kind === 'player' ? new Playback(scene.written, { lang: this.words.tag }) : undefined;
    this.opening = this.playback?.cursor.position ?? 0n;
    return true;
  }

  private get lastStep(): number {
    const { scene } = this;
    if (scene?.kind === 'storyboard') return storyStates(scene.storyboard, this.words).length - 1;
    return scene?.kind === 'check' ? 1 : 0;
  }
}
