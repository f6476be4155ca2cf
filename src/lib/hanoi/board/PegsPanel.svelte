<script lang="ts">
  import type { Size } from '$lib/ui/size';
  import type { Playback } from '$lib/player/playback.svelte';
  import Picture from '$lib/ui/Picture.svelte';
  import PegsDrawing from './PegsDrawing.svelte';
  import { pictureOf } from './picture';

  let { playback, scale }: { playback: Playback; scale: number } = $props();
  const { words, settings, story } = $derived(playback);
  const promised = $derived(pictureOf(playback.moment, playback.flight, playback.selected));
  const picture = $derived(playback.teller.picture?.(promised, playback.moment) ?? promised);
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
  {#if playback.isRecorded}{words.pegs.rules}{:else}
    {words.pegs[width / scale < GOAL_PX ? 'terseGoal' : 'goal'](settings.pegs[settings.to] ?? '')}
    {story.rule?.(settings.pegs)}{/if}
</p>
<Picture {scale} bind:size>
  {#if size}<PegsDrawing {words} names={settings.pegs} {picture} {size} />{/if}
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
