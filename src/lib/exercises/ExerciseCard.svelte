<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Kind } from './settings';
  import type { ExerciseWords } from './words';

  interface Props {
    words: ExerciseWords;
    kind: Kind;
    caption: string | undefined;
    /** What is wrong with its settings. */
    problem?: string;
    onagain: () => void;
    children: Snippet;
  }

  let { words, kind, caption, problem, onagain, children }: Props = $props();

  const { title } = $derived(words.practice.kinds[kind]);
</script>

<div class="exercise" role="group" aria-label={title} lang={words.tag} data-exercise={kind}>
  <div class="title">
    <strong>{title}</strong>
    <button class="quiet" onclick={onagain}>{words.practice.again}</button>
  </div>
  {#if problem}<p role="alert">{problem} {words.practice.usingDefaults}</p>{/if}
  {@render children()}
  {#if caption}<p class="caption">{caption}</p>{/if}
</div>

<style>
  .exercise {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: min(0.6em, 1.5vw);
    padding: 0.6em min(1em, 2.5%) 0.9em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    font-size: var(--exercise-size, 16px);
    container-type: inline-size;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    /* A page that has just named the exercise may want this row last. */
    order: var(--exercise-title-order, 0);
  }
  strong {
    color: var(--accent);
  }
  button {
    font-size: 0.875em;
  }
  [role='alert'] {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  .caption {
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .exercise :global(.row) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.45em;
  }
  .exercise :global(.row > button) {
    min-height: 2.6em;
  }
  .exercise :global(.aside) {
    margin-left: auto;
    color: var(--muted);
    font-size: 0.9375em;
  }
</style>
