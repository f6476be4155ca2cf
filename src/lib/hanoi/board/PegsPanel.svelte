<script lang="ts">
  import type { Size } from '$lib/ui/size';
  import Picture from '$lib/ui/Picture.svelte';
  import PegsDrawing from './PegsDrawing.svelte';
  import { pictureOf } from './picture';
  import type { PegsProps } from './view';

  let { playback, board, scale }: PegsProps & { scale: number } = $props();
  const { view } = $derived(board);
  const { words, names, pegsAt, goal } = $derived(view);
  const { moment, flight, selected } = $derived(playback);
  const pegs = $derived(pegsAt(moment.position));
  const promised = $derived(pictureOf(pegs, moment, flight, selected));
  const picture = $derived(view.correct?.(promised, moment) ?? promised);
  let size = $state.raw<Size>();
  let width = $state(0);
  let height = $state(0);

  /** In less room than this, the goal's full wording would cost the pegs a line. */
  const GOAL_PX = 450;
  /** A goal that is long, from the pegs' names or a solver's rule, is cut short to leave them this. */
  const LEAST_PEGS_PX = 90;
  const [LINE_PX, PADDING_PX] = [17.5, 8];
  const lines = $derived.by(() => {
    const room = height / scale + (size?.height ?? 0) - LEAST_PEGS_PX - PADDING_PX;
    return Math.max(1, Math.floor(room / LINE_PX));
  });
</script>

<p bind:clientWidth={width} bind:clientHeight={height} style:--lines={lines}>
  {goal?.[width / scale < GOAL_PX ? 1 : 0] ?? words.pegs.rules}
</p>
<Picture {scale} bind:size>
  {#if size}<PegsDrawing {words} {names} {picture} {size} />{/if}
</Picture>

<style>
  p {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
    padding: 0.55em 0.5em 0 1.1em;
    color: var(--muted);
    font-size: 0.875em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
