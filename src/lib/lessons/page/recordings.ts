import type { Repeatable } from '$lib/player/playback.svelte';

/** The recordings of a lesson's figures and scenes, by their files' text. Each is opened once. */
export class Recordings {
  private readonly opening = new Map<string, Promise<Repeatable>>();
  private readonly playbacks = new Map<string, Repeatable>();

  constructor(private readonly load: (file: string) => Promise<Repeatable>) {}

  async open(file: string): Promise<Repeatable> {
    const opening = this.opening.get(file) ?? this.load(file);
    this.opening.set(file, opening);
    try {
      const playback = await opening;
      this.playbacks.set(file, playback);
      return playback;
    } catch (error) {
      // Its script may arrive at the next try.
      this.opening.delete(file);
      throw error;
    }
  }

  opened(file: string): Repeatable | undefined {
    return this.playbacks.get(file);
  }
}
