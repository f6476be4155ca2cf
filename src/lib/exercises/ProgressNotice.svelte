<script lang="ts">
  import type { ExerciseWords } from './words';
  import type { ProgressStore } from './progress';

  interface Props {
    words: ExerciseWords;
    store: ProgressStore;
    failuresOnly?: boolean;
  }

  let { words, store, failuresOnly = false }: Props = $props();
  const { notice } = $derived(store);
  const say = $derived(words.lesson);

  /** A failure that has been put away comes back when there is more to lose. */
  const atStake = $derived(JSON.stringify(store.scores));
  let closedAt = $state<string>();
</script>

{#if notice === 'storageRefused' || notice === 'platformRefused'}
  {#if closedAt !== atStake}
    <p role="alert">
      <span>{say.notices[notice]}</span>
      <button onclick={() => store.save()}>{say.tryAgain}</button>
      <button onclick={() => (closedAt = atStake)}>{words.close}</button>
    </p>
  {/if}
{:else if notice && !failuresOnly}
  <p role="note">{say.notices[notice]}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.4em;
    max-width: 41rem;
    margin: 0.6em auto;
    padding: 0.5em 0.9em;
    border-radius: 0.6em;
    background: var(--soft);
    font-size: 0.9375rem;
  }
  /* A failure stays in view, wherever on the page the task was. */
  [role='alert'] {
    position: sticky;
    z-index: 2;
    top: 0.4em;
    background: var(--surface);
    box-shadow: 0 0 0 2px var(--warning);
    color: var(--warning);
  }
  span {
    flex: 1 1 18em;
  }
  button {
    color: var(--text);
  }
  @media print {
    p {
      display: none;
    }
  }
</style>
