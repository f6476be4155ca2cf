<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { ExerciseContext } from '../context';
  import type { Excerpt } from '../excerpt/excerpt';
  import { ExcerptPlayback } from '../excerpt/playback.svelte';
  import ExcerptPlayer from '../excerpt/ExcerptPlayer.svelte';

  let {
    context,
    excerpt,
    onclose,
  }: { context: ExerciseContext; excerpt: Excerpt; onclose: () => void } = $props();
  const playback = untrack(() => new ExcerptPlayback(excerpt, () => context));
  let button = $state<HTMLElement>();

  onMount(() => {
    playback.play();
    // It takes the place of the board, which had the focus.
    button?.focus({ preventScroll: true });
  });
</script>

<ExcerptPlayer {context} {playback} />
<div class="row">
  <button class="primary" bind:this={button} onclick={onclose}>
    {context.words.practice.delegate.takeBack}
  </button>
</div>
