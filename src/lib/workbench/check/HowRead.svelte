<script lang="ts">
  import type { Summary } from '$lib/hanoi/reading/types';
  import type { WorkbenchWords } from '../words';

  let { words, summary }: { words: WorkbenchWords; summary: Summary } = $props();
  const say = $derived(words.check.reading);
  const MAX_LISTED = 5;
  const { shapes, allShapes, pegs, leftOut, leftOutCount } = $derived(summary);
</script>

<section aria-label={words.list.reading}>
  <strong>{words.list.reading}</strong>
  {#each shapes.slice(0, MAX_LISTED) as { template, count }, index (index)}
    <p>{say.shape(template, count)}</p>
  {/each}
  {#if shapes.length > MAX_LISTED}<p>
      {(allShapes ? say.more : say.moreThan)(shapes.length - MAX_LISTED)}
    </p>{/if}
  <p>{say.pegs(pegs)}</p>
  {#if leftOutCount > 0}
    <p>{say.leftOut(leftOutCount)}</p>
    <ul>
      {#each leftOut.slice(0, MAX_LISTED) as { line, text } (line)}
        <li>{words.list.line(line)} <code>{text}</code></li>
      {/each}
      {#if leftOutCount > MAX_LISTED}<li>{say.more(leftOutCount - MAX_LISTED)}</li>{/if}
    </ul>
  {/if}
</section>

<style>
  section {
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  strong,
  code {
    color: var(--text);
  }
  code {
    font: 14px var(--mono);
    font-variant-ligatures: none;
  }
  ul {
    padding-left: 1.3em;
  }
</style>
