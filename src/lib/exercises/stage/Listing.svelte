<script lang="ts">
  import type { Line } from '$lib/hanoi/listings/listing';
  import Tokens from '$lib/ui/Tokens.svelte';

  interface Props {
    label: string;
    lines: readonly Line[];
    /** The tag of the line to mark. */
    current?: string;
    /** With this the lines are buttons. */
    onpick?: (index: number) => void;
    /** Whether each line that has been picked was the right one. */
    tried?: Readonly<Record<number, boolean>>;
  }

  let { label, lines, current, onpick, tried = {} }: Props = $props();
</script>

{#snippet content(text: string, index: number)}
  {#if index in tried}<b aria-hidden="true">{tried[index] ? '✓' : '✗'}</b>{/if}
  <span class={['number', { unseen: index in tried }]}>{index + 1}</span>
  <code><Tokens {text} /></code>
{/snippet}

<ol aria-label={label} data-listing>
  {#each lines as { text, tag }, index (index)}
    <li
      aria-current={tag && tag === current ? 'step' : undefined}
      class={{ right: tried[index], wrong: tried[index] === false }}
    >
      {#if onpick}
        <button onclick={() => onpick(index)}>{@render content(text, index)}</button>
      {:else}
        <div>{@render content(text, index)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0.4em;
    border-radius: 0.6em;
    box-shadow: inset 0 0 0 1px var(--border);
    font: 0.875em / 1.3 var(--mono);
    font-variant-ligatures: none;
    list-style: none;
  }
  li {
    border-radius: 0.4em;
  }
  div,
  button {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.7em;
    width: 100%;
    min-height: 1.65em;
    padding: 0 0.4em;
    font-weight: 400;
    text-align: start;
  }
  button {
    min-height: 2.3em;
    border-color: transparent;
    background: none;
  }
  button:hover {
    border-color: var(--accent);
  }
  .number {
    color: var(--muted);
  }
  code {
    flex: 1;
    padding-left: 10ch;
    font: inherit;
    text-indent: -10ch;
    white-space: pre-wrap;
  }
  [aria-current] {
    background: var(--soft);
    box-shadow: inset 0.22em 0 var(--accent);
  }
  .right {
    color: var(--right);
    outline: 2px solid;
  }
  b {
    width: 1ch;
  }
  .wrong b {
    color: var(--wrong);
  }
  @container (width < 28em) {
    ol {
      padding: 0.25em;
    }
    div {
      min-height: 0;
    }
    button {
      min-height: 1.8em;
    }
    code {
      word-spacing: -0.35em;
    }
  }
</style>
