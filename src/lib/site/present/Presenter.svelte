<script lang="ts">
  import type { Playback } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import PageKeys from '../PageKeys.svelte';
  import type { Presentation } from './presentation.svelte';
  import PresentBar from './PresentBar.svelte';

  let { playback, presentation }: { playback: Playback; presentation: Presentation } = $props();

  let player = $state<Player>();
  let barHeight = $state(0);
  const focus = (): void => player?.focus();
  $effect(focus);
</script>

<PageKeys
  lettersAnywhere
  hearsFirst={presentation.hearsFirst}
  onpress={(event) => presentation.press(event, playback, player)}
/>
<div style:--bar-height="{barHeight}px">
  <Player bind:this={player} {playback} presenting={presentation.panels} ownsPage />
</div>
<PresentBar {playback} {presentation} bind:height={barHeight} onpress={focus} />

<style>
  /* The bar's room stays free while it is hidden, so that nothing moves when it shows. */
  div {
    --player-padding: 0.6em 0.6em var(--bar-height);

    height: 100dvh;
  }
</style>
