<script lang="ts">
  import type { Playback } from '../playback.svelte';

  let { playback }: { playback: Playback } = $props();
  const { words, problems, refused } = $derived(playback);
</script>

{#if problems.length + refused.length > 0}
  <div>
    <p role="alert">
      {[...refused, ...problems].map(words.problem).join(' ')}
      {problems.length > 0 ? words.usingDefaults : ''}
    </p>
    <button class="quiet" onclick={() => playback.dismissProblems()}>{words.dismiss}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    padding: 0.3em 0.4em 0.3em 1em;
    border: 1px solid;
    border-radius: 0.6em;
    background: var(--surface);
    color: var(--warning);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
</style>
