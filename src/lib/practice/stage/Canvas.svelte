<script lang="ts">
  import type { Size } from '$lib/player/layout/pegs';
  import Picture from '$lib/player/ui/Picture.svelte';
  import type { Snippet } from 'svelte';

  let { size = $bindable(), children }: { size?: Size; children: Snippet } = $props();
  /** The drawing grows with the text around it, as on a projector. */
  let tenEm = $state(160);
</script>

<div class="canvas">
  <span bind:clientWidth={tenEm}></span>
  <Picture scale={Math.max(1, tenEm / 160)} bind:size>{@render children()}</Picture>
</div>

<style>
  .canvas {
    display: flex;
    flex-direction: column;
    height: var(--canvas-height, clamp(11.5em, 34cqw, 18em));
  }
  span {
    width: 10em;
  }
</style>
