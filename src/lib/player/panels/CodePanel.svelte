<script lang="ts">
  import Part from '../Part.svelte';
  import type { Playback } from '../playback.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import CodeListing, { columnsIn } from './CodeListing.svelte';

  interface Props {
    playback: Playback;
    scale: number;
    /** Whether to offer the menus and Copy. */
    tools: boolean;
  }

  let { playback, scale, tools }: Props = $props();
  const { words, narrator, moment } = $derived(playback);
  const Tools = $derived(tools ? playback.tools.Code : undefined);
  let width = $state(0);
</script>

<Heading title={Tools && columnsIn(width / scale) < 50 ? '' : narrator.listingTitle(!!Tools)}>
  {#if Tools}<Part part={Tools} {playback} />{/if}
</Heading>

<CodeListing
  label={words.code.listing}
  lines={narrator.listing}
  mark={narrator.mark(moment)}
  entered={moment.arrival?.kind === 'enter'}
  {scale}
  bind:width
/>
