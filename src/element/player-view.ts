import type { Playback } from '$lib/player/playback.svelte';
import { mount, unmount } from 'svelte';
import PlayerRoot from './PlayerRoot.svelte';

/** A playback, with the way to draw it from the script that made it. */
export interface PlayerView {
  readonly playback: Playback;
  /** Returns the way to remove it. */
  show(target: ShadowRoot): () => void;
}

export const viewOf = (playback: Playback): PlayerView => ({
  playback,
  show(target) {
    const root = mount(PlayerRoot, { target, props: { playback } });
    return () => void unmount(root);
  },
});
