<script lang="ts">
  import { CARDS, scaleOf } from '$lib/player/layout/arrange';
  import type { Playback } from '$lib/player/playback.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { onMount } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { Presentation } from './presentation.svelte';

  interface Props {
    playback: Playback;
    presentation: Presentation;
    /** In pixels, as measured. */
    height?: number;
    /** The pointer has pressed the bar, which takes no focus from it. */
    onpress: () => void;
  }

  let { playback, presentation, height = $bindable(), onpress }: Props = $props();
  const { words, playing } = $derived(playback);
  const scale = $derived(
    scaleOf({ width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 }, 'presenting'),
  );

  const LINGER_MS = 2500;
  let awake = $state(true);
  let timer: ReturnType<typeof setTimeout>;

  function wake(): void {
    awake = true;
    clearTimeout(timer);
    timer = setTimeout(() => (awake = false), LINGER_MS);
  }

  /** Pointing at the pictures must not bring it up. */
  function wakeIfNear({ clientY }: PointerEvent): void {
    if (clientY > (innerHeight.current ?? 0) * 0.85) wake();
  }

  onMount(() => {
    wake();
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onpointermove={wakeIfNear} onpointerdown={wakeIfNear} />
<svelte:document onfullscreenchange={() => !document.fullscreenElement && presentation.exit()} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (a click leaves the focus, and so Space, with the player) -->
<div
  class={['bar', { awake }]}
  role="group"
  bind:offsetHeight={height}
  onmousedown={(event) => {
    event.preventDefault();
    onpress();
  }}
  aria-label={words.present.bar}
  style:font-size="{14 * scale}px"
>
  <button aria-label={words.controls.back} onclick={() => playback.back()}>
    <Icon name="back" />
  </button>
  <button
    class="primary"
    aria-label={playing ? words.controls.pause : words.controls.play}
    onclick={() => playback.toggle()}
  >
    <Icon name={playing ? 'pause' : 'play'} />
  </button>
  <button aria-label={words.controls.step} onclick={() => playback.step()}>
    <Icon name="step" />
  </button>
  {#if playback.narrator.recursive}
    <button class="idea" onclick={() => playback.flipNextCall()}>
      {playback.ideaLabel}
    </button>
  {/if}
  <span></span>
  {#each [...CARDS.filter((card) => playback.has(card)), 'sentence'] as const as panel (panel)}
    <button
      aria-pressed={presentation.panels?.includes(panel)}
      onclick={() => presentation.toggle(panel)}
    >
      {words.panels[panel]}
    </button>
  {/each}
  <span></span>
  <button onclick={() => presentation.exit()}>{words.present.exit}</button>
</div>

{#if presentation.blank}
  <button
    class="blank"
    aria-label={words.present.unblank}
    onclick={() => presentation.toggleBlank()}
  ></button>
{/if}

<style>
  /* Out of the way until the pointer comes near or the keyboard reaches it. */
  .bar {
    position: fixed;
    z-index: 3;
    inset: auto 0 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    padding: 0.3em 0.6em;
    background: var(--background);
    transition: opacity 300ms;
  }
  .bar:not(.awake, :has(:focus-visible)) {
    opacity: 0;
  }
  .bar button {
    min-height: 2em;
  }
  .idea {
    width: 9em;
  }
  span {
    flex: 1;
  }
  [aria-pressed='false'] {
    border-style: dashed;
    border-color: var(--line);
    color: var(--muted);
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
  }
  .blank {
    position: fixed;
    z-index: 4;
    inset: 0;
    width: 100%;
    border: 0;
    border-radius: 0;
    background: #000;
    cursor: none;
  }
</style>
