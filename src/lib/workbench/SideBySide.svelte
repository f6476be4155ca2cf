<script lang="ts">
  import { isSteppingKey } from '$lib/player/focus';
  import type { Playback } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    playback: Playback | undefined;
    /** The learner's own work. */
    children: Snippet;
    /** In the player's place, while there is nothing to play. */
    waiting: Snippet;
  }

  let { playback, children, waiting }: Props = $props();
  let player = $state<Player>();

  /** The keys that step work from anywhere but a place for typing, which has its own use for them. */
  function pressOutside(event: KeyboardEvent): void {
    const { target } = event;
    const isTyping = target instanceof Element && target.closest('textarea, [contenteditable]');
    if (isSteppingKey(event) && !isTyping) player?.press(event);
  }
</script>

<svelte:window onkeydown={pressOutside} />

<div class={['both', !playback && 'idle']}>
  <div class="work" data-scrolls>{@render children()}</div>
  {#if playback}
    <div class="play">
      {#key playback}<Player bind:this={player} {playback} />{/key}
    </div>
  {:else}
    <div class="waiting">{@render waiting()}</div>
  {/if}
</div>

<style>
  .both {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
    padding: 0.2em min(1.25em, 2vw) 0.7em;
  }
  .work {
    display: flex;
    flex-direction: column;
    gap: 0.45em;
    font-size: 0.9375em;
  }
  .play {
    --player-padding: 0.15em;
    min-height: 0;
  }
  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1em;
    padding: 2em max(1em, 50% - 17em);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--border);
    color: var(--muted);
    line-height: 1.5;
    text-align: center;
  }
  @media (width >= 72rem) {
    .both {
      grid-template: 100% / clamp(25.5em, 34%, 40em) minmax(0, 1fr);
      height: max(100dvh - var(--header-height), 32em);
    }
    .idle {
      grid-template-columns: 3fr 2fr;
    }
    .work {
      margin: -3px;
      padding: 3px;
      overflow-y: auto;
    }
  }
</style>
