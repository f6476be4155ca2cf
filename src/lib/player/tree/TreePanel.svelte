<script lang="ts">
  import Counter from '../controls/Counter.svelte';
  import { isLong } from '../controls/progress';
  import Scrubber from '../controls/Scrubber.svelte';
  import type { Size } from '$lib/ui/size';
  import type { Playback } from '../playback.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import Picture from '$lib/ui/Picture.svelte';
  import Part from '../Part.svelte';
  import { textWidth } from '../layout/text';
  import Trail from './Trail.svelte';
  import TreeDrawing from './TreeDrawing.svelte';
  import { TreeView } from './tree-view.svelte';

  interface Props {
    playback: Playback;
    scale: number;
    interactive: boolean;
    /** Whether the scrubber goes here, under the moves that it passes. */
    scrubber: boolean;
  }

  let { playback, scale, interactive, scrubber }: Props = $props();
  const { words, board, run, narrator } = $derived(playback);
  let size = $state.raw<Size>();
  const view = new TreeView(
    () => playback,
    () => size,
  );

  const long = $derived(isLong(run));
  const instead = $derived(narrator.recursive ? undefined : board?.insteadOfTree);
  /** Wider than this, a label would run into the heading. */
  const SHORT_LABEL_PX = 130;
  const [firstLabel] = $derived(
    (run.first && !run.first.notes && board?.callLabel(run.first)?.wordings) || [],
  );
  /** A short run's first call fits between the heading's two ends. */
  const overlaid = $derived(
    narrator.recursive &&
      run.size.effects <= 15n &&
      (!run.first || (firstLabel !== undefined && textWidth(firstLabel) < SHORT_LABEL_PX)) &&
      (size?.width ?? Infinity) >= 350,
  );
  const terse = $derived(size !== undefined && size.width < 480);
  const title = $derived.by(() => {
    if (view.trail.length > 0 || (overlaid && terse)) return '';
    return instead?.title ?? words.tree.title;
  });
</script>

<div class={{ overlaid }}>
  <Heading {title}>
    {#if size && view.trail.length > 0}
      <Trail {playback} calls={view.trail} room={size.width - (long ? 30 : 150)} {interactive} />
    {/if}
    {#if !long}<Counter {playback} {terse} />{/if}
  </Heading>
</div>

<Picture {scale} bind:size>
  {#if size && instead}
    <Part part={instead.Picture} {playback} {size} />
  {:else if size && view.layout}
    <TreeDrawing {playback} layout={view.layout} {size} {interactive} />
  {:else if !run.first}
    <p>{words.tree.noCall}</p>
  {/if}
</Picture>

{#if scrubber}<Scrubber {playback} timeline={view.timeline} window={view.window} />{/if}
{#if long}<Counter {playback} {terse} withTime />{:else if !scrubber}<div class="margin"></div>{/if}

<style>
  .margin {
    height: 0.3em;
  }
  .overlaid {
    z-index: 1;
    margin-bottom: -1.6em;
    pointer-events: none;
  }
  .overlaid :global(button) {
    pointer-events: auto;
  }
  p {
    padding: 2em;
    color: var(--muted);
    text-align: center;
  }
</style>
