<script lang="ts">
  import StackPanel from '$lib/player/panels/StackPanel.svelte';
  import type { ExerciseContext } from '../context';
  import FunctionCard, { type Picking } from '../FunctionCard.svelte';
  import SizedPegs from '../pegs/SizedPegs.svelte';
  import { momentOf } from './excerpt';
  import type { ExcerptPlayback } from './playback.svelte';

  interface Props {
    context: ExerciseContext;
    playback: ExcerptPlayback;
    picking?: Picking;
  }

  let { context, playback, picking }: Props = $props();
  const { words, settings } = $derived(context);
  const { excerpt, moment, narrator, stopReason } = $derived(playback);

  /** Room is kept for the deepest stack to come, so that the buttons below stay under a finger. */
  const rows = $derived.by(() => {
    const begun = playback.playing || moment.position > excerpt.start;
    const endless = begun && excerpt.stopReason?.kind === 'overflow';
    const deepest = endless ? momentOf(excerpt.run, excerpt.stop).stack.length + 1 : settings.disks;
    return Math.ceil((deepest + 1) / 2);
  });

  $effect(() => {
    const shown = playback;
    return () => shown.stop();
  });
</script>

<div class="excerpt">
  <div class="pegs">
    <SizedPegs {context} picture={playback.picture} />
    <p class={{ stopReason }} aria-live={playback.playing ? 'off' : 'polite'} data-caption>
      {playback.sentence.text}
    </p>
  </div>
  <FunctionCard
    label={words.code.listing}
    lines={narrator.listing}
    mark={narrator.mark(moment)}
    {picking}
  />
  <div
    class={['stack', { deep: moment.stack.length > 4 }]}
    role="group"
    aria-label={words.panels.stack}
    style:--rows={rows}
  >
    <StackPanel {playback} grows>
      {#if stopReason?.kind === 'overflow'}<li class="endless">⋮ {words.practice.andSoOn}</li>{/if}
    </StackPanel>
  </div>
</div>

<style>
  .excerpt {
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
  .stopReason,
  .endless {
    color: var(--wrong);
    font-weight: 600;
  }
  /* Room for the usual frames, so that what is below seldom moves. */
  .stack {
    min-height: 6.475em;
  }
  .stack :global(.heading) {
    height: auto;
    padding: 0 0 0.2em;
  }
  .stack :global(.frame) {
    flex-wrap: wrap;
  }
  .endless {
    display: block;
    padding: 0.2em 0.7em;
  }
  @container (width >= 44em) {
    .excerpt {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(26em, 0.8fr);
    }
    .pegs {
      grid-row: span 2;
    }
  }
  /* On a phone the code comes first, so that the pegs are next to the question. */
  @container (width < 44em) {
    .excerpt {
      --pegs-height: 10em;
    }
    .pegs {
      order: 1;
    }
  }
  /* Above the pegs, a deep stack goes in two columns, or it would push them off the screen. */
  @container (28em <= width < 44em) {
    .deep :global(ol) {
      display: grid;
      grid-auto-flow: column;
      grid-template: repeat(4, auto) / 1fr 1fr;
      gap: 0 0.4em;
      word-spacing: -0.4em;
    }
    .deep :global(.frame span) {
      display: none;
    }
  }
  @container (width < 28em) {
    .excerpt {
      --pegs-height: 8em;
      gap: 0.2em;
    }
    p {
      min-height: 0;
      padding: 0;
      font-size: 0.875em;
    }
    /* The heading and the frames go two to a row, if the pegs' names allow. */
    .stack {
      display: flex;
      flex-wrap: wrap;
      align-content: start;
      gap: 0.0875em 2%;
      min-height: calc(var(--rows) * 1.44em);
    }
    .stack :global(ol) {
      display: contents;
    }
    .stack :global(:is(.heading, li)) {
      justify-content: start;
      min-width: 48.9%;
      min-height: 0;
      margin: 0;
      padding-block: 0;
    }
    .stack :global(.frame) {
      padding: 0 0.3em;
      word-spacing: -0.4em;
    }
    .stack :global(.frame span) {
      display: none;
    }
  }
</style>
