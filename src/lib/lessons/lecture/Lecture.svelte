<script lang="ts">
  import { isIdle, noteClick, takenByControl } from '$lib/player/focus';
  import { CARDS } from '$lib/player/layout/arrange';
  import Prose from '$lib/lessons/page/Prose.svelte';
  import type { Recordings } from '$lib/lessons/page/recordings';
  import Player from '$lib/player/Player.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Panel } from '$lib/settings/schema';
  import type { LessonWords } from '../words';
  import { onMount } from 'svelte';
  import Slide from './Slide.svelte';
  import type { Talk } from './talk.svelte';

  interface Props {
    words: LessonWords;
    talk: Talk;
    recordings: Recordings;
    onclose: () => void;
  }

  let { words, talk, recordings, onclose }: Props = $props();
  const { scene, playback, cue } = $derived(talk);
  const say = $derived(words.lesson.lecture);

  let dialog = $state<HTMLDialogElement>();
  let screen = $state<HTMLElement>();
  let player = $state<Player>();
  let blank = $state(false);

  /** More than three cannot be read from the back of a room. */
  const forProjector = (panels: readonly Panel[]): Panel[] => [
    ...CARDS.filter((card) => panels.includes(card) && playback?.has(card)).slice(0, 3),
    ...panels.filter((panel) => panel === 'sentence' && !cue),
  ];

  // Where full screen is refused, the lecture still fills the window.
  const fillScreen = (): void => void screen?.requestFullscreen?.().catch(() => undefined);

  onMount(() => {
    dialog?.showModal();
    fillScreen();
    return () => playback?.stop();
  });

  // What had the focus may have gone with its scene.
  $effect(() => {
    if (scene) screen?.focus({ preventScroll: true });
  });

  /** Whether the keyboard is being used on a control that has its own use for the key. */
  function belongsToControl(event: KeyboardEvent): boolean {
    const { key, target } = event;
    const within = (parts: string): boolean => target instanceof Element && !!target.closest(parts);
    if (key.startsWith('Page')) return false;
    // A challenge's editor is in a shadow tree of its own.
    const [origin] = event.composedPath();
    if (origin instanceof HTMLElement && origin.isContentEditable) return true;
    // B is also the name of a peg.
    if (key.toLowerCase() === 'b' && within('[data-exercise]')) return true;
    if (isIdle(event) && key === ' ' && !within('[data-dialog], input')) return false;
    return (
      takenByControl(event) || (key.startsWith('Arrow') && within('[role=tree]') && !isIdle(event))
    );
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key, shiftKey } = event;
    if (blank) return () => (blank = false);
    if (key === 'F5') return fillScreen;
    if (belongsToControl(event)) return undefined;
    if (['PageDown', 'ArrowRight', 'ArrowDown', ' '].includes(key)) {
      return () => (shiftKey ? talk.show(talk.index + 1) : talk.next());
    }
    if (['PageUp', 'ArrowLeft', 'ArrowUp'].includes(key)) {
      return () => (shiftKey ? talk.show(talk.index - 1) : talk.back());
    }
    return ['b', 'B', '.'].includes(key) ? () => (blank = true) : undefined;
  }

  function press(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    // Otherwise the clicked control would get a focus ring, for the whole room to see.
    if (isIdle(event)) screen?.focus({ preventScroll: true });
    action();
  }
</script>

<!-- On the window, because the focus leaves the dialog when a clicked button is removed. -->
<svelte:window
  onmousedown={noteClick}
  onkeydowncapture={press}
  onkeydown={(event) => player?.press(event)}
/>

<!-- eslint-disable svelte/no-at-html-tags -- the page's own HTML, as it was built -->
<dialog bind:this={dialog} aria-label={say.title} {onclose}>
  <div class="screen" bind:this={screen} tabindex="-1" data-scene={scene?.kind}>
    {#if scene && !('html' in scene)}<h2>{@html scene.heading}</h2>{/if}
    <div class="scene" aria-live={playback || (scene && 'task' in scene) ? 'off' : 'polite'}>
      {#key scene}
        {#if playback}
          <Player
            bind:this={player}
            {playback}
            presenting={forProjector(playback.settings.panels)}
          />
        {:else if scene}
          <Slide {words} {scene} {recordings} step={talk.step} />
        {/if}
      {/key}
    </div>
    {#if cue}<div class="words" aria-live="polite"><Prose>{@html cue.html}</Prose></div>{/if}
    <div class="bar" role="group" aria-label={words.present.bar}>
      <button class="quiet" onclick={() => talk.show(talk.index - 1)}>{say.previousScene}</button>
      <button aria-label={say.back} onclick={() => talk.back()}><Icon name="back" /></button>
      <span data-place>{say.scene(talk.index + 1, talk.scenes.length)}</span>
      <button aria-label={say.next} onclick={() => talk.next()}><Icon name="step" /></button>
      <button class="quiet" onclick={() => talk.show(talk.index + 1)}>{say.nextScene}</button>
      <button class="quiet exit" onclick={() => dialog?.close()}>{words.present.exit}</button>
    </div>
    {#if blank}
      <button class="blank" aria-label={say.unblank} onclick={() => (blank = false)}></button>
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    color: inherit;
  }
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--background);
    outline: none;
  }
  h2 {
    padding: 1.2vh 1.5vw 0;
    color: var(--accent);
    font-size: max(1rem, min(2.2vw, 3.8vh));
  }
  .scene {
    flex: 1;
    min-height: 0;
  }
  .screen:not([data-scene='player']) .scene {
    margin: 2vh 4vw;
  }
  .words {
    display: grid;
    place-items: center;
    min-height: 4.8em;
    padding: 0 4vw;
    font-size: max(1rem, min(2vw, 3.5vh));
  }
  .words :global(.cue) {
    border-radius: 0.25em;
    background: var(--accent);
    box-shadow: 0 0 0 0.12em var(--accent);
    color: var(--on-accent);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0 0.6em 0.3em;
    color: var(--muted);
    font-size: max(14px, min(1vw, 1.8vh));
    white-space: nowrap;
  }
  .bar button {
    min-height: 2em;
  }
  .quiet {
    background: none;
  }
  .exit {
    margin-left: auto;
  }
  @media (width < 30rem) {
    .quiet:first-child {
      display: none;
    }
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
