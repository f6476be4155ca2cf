<script lang="ts">
  import type { Size } from '../layout/pegs';
  import type { Playback } from '../playback.svelte';
  import Picture from '../ui/Picture.svelte';
  import PegsDrawing from './PegsDrawing.svelte';

  let { playback, scale }: { playback: Playback; scale: number } = $props();
  const { words, settings, story } = $derived(playback);
  let size = $state.raw<Size>();
</script>

<p>{words.pegs.goal(settings.pegs[settings.to] ?? '')} {story.rule?.(settings.pegs)}</p>
<Picture {scale} bind:size>
  {#if size}<PegsDrawing {playback} {size} />{/if}
</Picture>

<style>
  p {
    padding: 0.55em 1.1em 0;
    color: var(--muted);
    font-size: 0.875em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
