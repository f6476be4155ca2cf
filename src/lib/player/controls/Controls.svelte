<script lang="ts">
  import type { Playback } from '../playback.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import More from './More.svelte';

  interface Props {
    playback: Playback;
    onkeys: () => void;
  }

  let { playback, onkeys }: Props = $props();
  const { playing, atEnd, nextIsTrusted } = $derived(playback);
  const words = $derived(playback.words.controls);
  const { recursive } = $derived(playback.narrator);
  const action = $derived(playing ? 'pause' : atEnd && playback.run.first ? 'replay' : 'play');

  let more = $state<More>();
  export const askForMove = (): void => more?.askForMove();
</script>

<!-- aria-disabled, not disabled: a button that is pressed to the end of the run keeps the focus. -->
<div class="controls" role="group" aria-label={playback.words.panels.controls}>
  <button aria-disabled={playback.atStart} onclick={() => playback.back()}>
    <Icon name="back" /><span>{words.back}</span>
  </button>
  <button class="primary" onclick={() => playback.toggle()}>
    <Icon name={action} /><span>{words[action]}</span>
  </button>
  <button aria-disabled={atEnd} onclick={() => playback.step()}>
    <span>{words.step}</span><Icon name="step" />
  </button>
  <button
    class="idea"
    aria-disabled={atEnd || !recursive}
    onclick={() => recursive && playback.flipNextCall()}
  >
    <Icon name={nextIsTrusted ? 'look' : 'triangle'} />
    {playback.ideaLabel}
  </button>
  <More bind:this={more} {playback} {onkeys} />
</div>

<style>
  .controls {
    display: flex;
    justify-content: center;
    gap: 0.55em;
    font-size: 0.9375em;
  }
  .controls > :global(button) {
    width: 6.4em;
    min-height: 2.65em;
    padding: 0;
  }
  .controls > .idea {
    width: 11em;
  }
  .idea:not([aria-disabled='true']) {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
    font-weight: 600;
  }
  @container (width < 40em) {
    .controls {
      gap: 0.35em;
      font-size: 0.875em;
    }
    .controls > :global(button) {
      flex: 1 1 0;
      max-width: 5.5em;
      min-height: 3em;
    }
    .controls > .idea {
      flex: 0 0 8.4em;
      max-width: none;
    }

    button :global(svg) {
      display: none;
    }
  }
  @container (height < 400px) {
    .controls > :global(button) {
      min-height: 2.15em;
    }
  }
</style>
