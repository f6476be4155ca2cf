<script lang="ts">
  import type { Playback } from '$lib/player/playback.svelte';
  import type { Snippet } from 'svelte';
  import PagePlayer from './PagePlayer.svelte';

  interface Props {
    playback: Playback | undefined;
    /** The learner's own work. */
    children: Snippet;
    /** In the player's place, while there is nothing to play. */
    waiting: Snippet;
  }

  let { playback, children, waiting }: Props = $props();
</script>

<div class={['both', !playback && 'idle']}>
  <div class="work">{@render children()}</div>
  {#if playback}
    <div class="play">
      <PagePlayer {playback} />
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
