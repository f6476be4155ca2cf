<script lang="ts">
  import { isSteppingKey } from '$lib/player/focus';
  import Player from '$lib/player/Player.svelte';
  import type { ComponentProps } from 'svelte';

  let { playback, ...others }: ComponentProps<typeof Player> = $props();
  let player = $state<Player>();

  /** The keys that step work from anywhere but a place for typing, which has its own use for them. */
  function pressOutside(event: KeyboardEvent): void {
    const { target } = event;
    const isTyping = target instanceof Element && target.closest('textarea, [contenteditable]');
    if (isSteppingKey(event) && !isTyping) player?.press(event);
  }
</script>

<svelte:window onkeydown={pressOutside} />

{#key playback}<Player bind:this={player} {playback} {...others} />{/key}
