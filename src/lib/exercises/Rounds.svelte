<script lang="ts">
  import { scrollOwnPageTo } from '$lib/ui/scroll';
  import { tick, type Snippet } from 'svelte';
  import type { ExerciseWords } from './words';
  import type { Quiz } from './quiz.svelte';

  interface Props {
    words: ExerciseWords;
    quiz: Quiz;
    /** What the present round is called, such as "Question 2 of 8". */
    name: string;
    /** The present round. It is built anew for each. */
    children: Snippet;
  }

  let { words, quiz, name, children }: Props = $props();
  const { practice } = $derived(words);
  let round = $state<HTMLElement>();

  async function next(): Promise<void> {
    quiz.next();
    // The button is about to go, and the focus must not go with it.
    round?.focus({ preventScroll: true });
    await tick();
    if (round) scrollOwnPageTo(round);
  }
</script>

<div class="round" role="group" aria-label={name} tabindex="-1" bind:this={round}>
  {#key quiz.index}{@render children()}{/key}
</div>
<div class="row">
  {#if quiz.finished}
    <strong data-score>{practice.firstTries(quiz.firstTries, quiz.count)}</strong>
  {:else if quiz.solved}
    <button class="primary" onclick={next}>{practice.next}</button>
  {/if}
  {#if quiz.count > 1}<span class="aside">{name}</span>{/if}
</div>

<style>
  .round {
    display: grid;
    grid-template-columns: 100%;
    gap: inherit;
    outline: none;
  }
  button {
    min-width: 7em;
  }
</style>
