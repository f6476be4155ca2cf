<script lang="ts">
  import type { Playback } from '$lib/player/playback.svelte';
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import type { Snippet } from 'svelte';
  import PagePlayer from './PagePlayer.svelte';

  interface Props {
    playback: Playback | undefined;
    /** The player's name. */
    label: string | undefined;
    isRunning: boolean;
    /** The editor stays, with what can be undone in it. */
    hidden: boolean;
    /** The editor, with its toolbar. */
    program: Snippet;
    /** What came of the run. It may be tall. */
    verdict: Snippet;
    output: Snippet;
    /** In the player's place, while there is nothing to play. */
    waiting: Snippet;
  }

  let { playback, label, isRunning, hidden, program, verdict, output, waiting }: Props = $props();
  let play = $state<HTMLElement>();

  /** On a small screen the editor and the output are short, from a run or a step until one is touched. */
  let isWatching = $derived(playback?.cursor !== undefined);

  function noteWorking({ target }: Event): void {
    if (!(target instanceof Element && target.closest('.cm-editor, [role=region]'))) return;
    playback?.pause();
    isWatching = false;
  }

  // A long verdict or a notice may have pushed the controls off a small screen.
  $effect(() => {
    if (playback && !isRunning && play) scrollOwnPageTo(play);
  });
</script>

<div
  style:display={hidden ? 'none' : undefined}
  class={['screen', { isWatching, isIdle: !playback }]}
>
  <!-- svelte-ignore a11y_no_static_element_interactions, a11y_click_events_have_key_events (it only notices what the editor is given) -->
  <div class="work" onclick={noteWorking} onfocusin={noteWorking} onbeforeinput={noteWorking}>
    <div class="card program" data-panel="code">{@render program()}</div>
    <div class="results">
      <div class="verdict" role="status" data-scrolls>{@render verdict()}</div>
      <div class="card output" data-panel="output">{@render output()}</div>
    </div>
  </div>
  <div bind:this={play} class="play">
    {#if playback && !hidden}
      <div class="player"><PagePlayer {playback} {label} withEditor /></div>
    {:else}
      <div class="card waiting">{@render waiting()}</div>
    {/if}
  </div>
</div>

<style>
  /* A phone: one column, which fills the screen and scrolls only if it must. */
  .screen {
    --player-padding: 0;
    --gap: 0.4em;
    --screen-height: calc(100dvh - var(--header-height));
    --output-height: 6.6em;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: var(--screen-height);
    padding: 2px min(1.25rem, 2vw) 0.5em;
  }
  .work,
  .results,
  .card {
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .work {
    gap: var(--gap);
    min-height: calc(var(--screen-height) - 4em);
  }
  .isWatching .work {
    min-height: 0;
  }
  .card {
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--text) 6%, transparent);
  }
  .program {
    flex: 1;
  }
  .verdict {
    font-size: 0.875em;
  }
  .verdict:has(:global(*)) {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
    margin-bottom: var(--gap);
  }
  .play {
    position: relative;
    display: grid;
    flex: 1;
    scroll-margin-bottom: 0.4em;
  }
  .screen:not(.isIdle) .play {
    min-height: min(22em, 100dvh - 0.8em);
  }
  .player {
    position: absolute;
    inset: 0;
  }

  @media (width < 62rem) {
    .isWatching {
      --saving-display: none;
      --output-height: 1.85em;
    }
  }

  /* A frame or a tablet: the program and its results side by side, above the player. */
  @media (44rem <= width < 62rem) {
    .screen {
      --gap: 0.6em;
      padding-top: 0.5em;
    }
    .work {
      min-height: max(0.64 * var(--screen-height), 18em);
    }
    .isWatching .work {
      min-height: max(0.24 * var(--screen-height), 11.5em);
    }
    .screen:not(.isIdle) {
      --output-height: none;
      .work {
        display: grid;
        grid-template-columns: minmax(26.5em, 3fr) 2fr;
      }
      .output {
        flex: 1;
        min-height: 3.9em;
        contain: size;
      }
    }
  }

  /* A large screen gets the laptop's layout, larger, as the player does. */
  @media (width >= 62rem) {
    .screen {
      --gap: 0.625em;
      display: grid;
      grid-template: 100% / max(26em, 34%) minmax(0, 1fr);
      height: max(var(--screen-height), 28rem);
      padding-bottom: 0.75em;
      font-size: max(1rem, min(100vw / 90, 100dvh / 49));
    }
    .work {
      min-height: 0;
    }
    .results {
      min-height: 0;
      max-height: 62%;
    }
    .verdict {
      overflow-y: auto;
      font-size: 0.9375em;
    }
    .verdict:has(:global(button)) + .output {
      --output-height: 2.9em;
    }
    .output {
      flex: none;
      min-height: 4.8em;
    }
  }
</style>
