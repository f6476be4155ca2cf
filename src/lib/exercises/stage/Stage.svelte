<script lang="ts">
  import { planListing } from '$lib/hanoi/listings/plan-listing';
  import { CLASSIC } from '$lib/hanoi/plan';
  import type { Size } from '$lib/ui/size';
  import PegsDrawing from '$lib/hanoi/board/PegsDrawing.svelte';
  import { effectsAt } from '$lib/trace/path';
  import { onDestroy } from 'svelte';
  import type { Brief } from '../brief';
  import Canvas from './Canvas.svelte';
  import Frames from './Frames.svelte';
  import Listing from './Listing.svelte';
  import type { Replay } from './replay.svelte';

  interface Props {
    brief: Brief;
    replay: Replay;
    onpick?: (line: number) => void;
    tried?: Readonly<Record<number, boolean>>;
  }

  let { brief, replay, onpick, tried }: Props = $props();
  const { words, settings } = $derived(brief);
  const { clip, moment, stopReason } = $derived(replay);
  const lines = $derived(planListing(clip.plan ?? CLASSIC, settings));
  let size = $state.raw<Size>();

  const caption = $derived.by(() => {
    if (stopReason?.kind === 'overflow') return words.practice.overflow;
    if (stopReason) return words.practice.breach(stopReason.breach, settings.pegs);
    const made = moment.effects - effectsAt(clip.run, clip.start);
    return clip.counted ? words.practice.movesSoFar(made) : '';
  });

  onDestroy(() => replay.pause());
</script>

<div class="stage">
  <div class="pegs">
    <Canvas {brief} bind:size>
      {#if size}<PegsDrawing {words} names={settings.pegs} picture={replay.picture} {size} />{/if}
    </Canvas>
    <p class={{ stopReason }} aria-live={replay.playing ? 'off' : 'polite'} data-caption>
      {caption}
    </p>
  </div>
  <Listing label={words.code.listing} {lines} current={replay.line} {onpick} {tried} />
  <Frames {brief} {replay} {lines} />
</div>

<style>
  .stage {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
    gap: 0.4em 1em;
  }
  p {
    min-height: 2.7em;
    padding-top: 0.2em;
    color: var(--muted);
    font-size: 0.9375em;
    text-align: center;
    text-wrap: balance;
  }
  .stopReason {
    color: var(--wrong);
    font-weight: 600;
  }
  @container (width >= 44em) {
    .stage {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(26em, 0.8fr);
    }
    .pegs {
      grid-row: span 2;
    }
  }
  /* On a phone the code comes first, so that the pegs are next to the question. */
  @container (width < 44em) {
    .stage {
      --canvas-height: 10em;
    }
    .pegs {
      order: 1;
    }
  }
  @container (width < 28em) {
    .stage {
      --canvas-height: 8em;
      gap: 0.2em;
    }
    p {
      min-height: 0;
      padding: 0;
      font-size: 0.875em;
    }
  }
</style>
