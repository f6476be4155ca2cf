<script lang="ts">
  import Counter from '../controls/Counter.svelte';
  import Scrubber from '../controls/Scrubber.svelte';
  import type { Size } from '../layout/pegs';
  import type { Playback } from '../playback.svelte';
  import Heading from '../ui/Heading.svelte';
  import Picture from '../ui/Picture.svelte';
  import Bits from './Bits.svelte';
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
  const { words, settings, run } = $derived(playback);
  let size = $state.raw<Size>();
  const view = new TreeView(
    () => playback,
    () => size,
  );

  /** A long run needs the heading for its trail, and a line of its own for its counts. */
  const long = $derived(run.size.moves > 30n);
</script>

<Heading
  title={view.trail.length > 0
    ? ''
    : settings.solver.recursive
      ? words.tree.title
      : words.bits.title}
>
  {#if size && view.trail.length > 0}
    <Trail {playback} calls={view.trail} room={size.width - (long ? 30 : 150)} {interactive} />
  {/if}
  {#if !long}<Counter {playback} />{/if}
</Heading>

<Picture {scale} bind:size>
  {#if size && !settings.solver.recursive}
    <Bits {playback} {size} />
  {:else if size && view.layout}
    <TreeDrawing {playback} layout={view.layout} {size} {interactive} />
  {:else if !run.first}
    <p>{words.tree.noCall}</p>
  {/if}
</Picture>

{#if scrubber}<Scrubber {playback} timeline={view.timeline} window={view.window} />{/if}
{#if long}<Counter {playback} withTime />{/if}

<style>
  p {
    padding: 2em;
    color: var(--muted);
    text-align: center;
  }
</style>
