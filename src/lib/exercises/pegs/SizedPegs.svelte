<script lang="ts">
  import { numberedHeight } from '$lib/hanoi/board/layout';
  import PegsDrawing from '$lib/hanoi/board/PegsDrawing.svelte';
  import type { PegsPicture } from '$lib/hanoi/board/picture';
  import type { Size } from '$lib/ui/size';
  import Picture from '$lib/ui/Picture.svelte';
  import type { ExerciseContext } from '../context';

  let {
    context,
    size = $bindable(),
    picture,
  }: { context: ExerciseContext; size?: Size; picture: PegsPicture } = $props();
  /** The drawing grows with the text around it, as on a projector. */
  let tenEm = $state(160);
  const scale = $derived(Math.max(1, tenEm / 160));

  /** It grows to keep the disks' numbers, up to a tower that still leaves a phone room for the rest. */
  const MOST_NUMBERED = 8;
  let width = $state(0);
  const { disks, pegs } = $derived(context.settings);
  const leastHeight = $derived(
    numberedHeight(width / scale, Math.min(disks, MOST_NUMBERED), pegs) ?? 0,
  );
</script>

<div bind:clientWidth={width} style:min-height="{Math.ceil(leastHeight * scale)}px">
  <span bind:clientWidth={tenEm}></span>
  <Picture {scale} bind:size>
    {#if size}<PegsDrawing words={context.words} names={pegs} {picture} {size} />{/if}
  </Picture>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: var(--pegs-height, clamp(11.5em, 34cqw, 18em));
  }
  span {
    width: 10em;
  }
</style>
