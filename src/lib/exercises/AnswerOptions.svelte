<script lang="ts" module>
  export const letterOf = (index: number): string => String.fromCharCode(65 + index);
</script>

<script lang="ts" generics="Option">
  import type { Snippet } from 'svelte';

  interface Props {
    options: readonly Option[];
    /** Whether each option that has been tried was right, by its index. */
    tried: Readonly<Record<number, boolean>>;
    /** For a show of hands. Not beside pegs, whose names are letters too. */
    lettered?: boolean;
    /** Where several may be chosen: those that are. */
    ticked?: readonly number[];
    onpick: (index: number) => void;
    children: Snippet<[Option]>;
  }

  let { options, tried, lettered = false, ticked, onpick, children }: Props = $props();
</script>

<div class="options">
  {#each options as option, index (index)}
    {const result = $derived(index in tried ? (tried[index] ? 'right' : 'wrong') : undefined)}
    <button
      class={result}
      role={ticked && 'checkbox'}
      aria-checked={ticked?.includes(index)}
      data-option={result ?? ''}
      onclick={() => onpick(index)}
    >
      {#if ticked}<i class="box" aria-hidden="true">{ticked.includes(index) ? '✓' : ''}</i>{/if}
      {#if lettered}<b>{letterOf(index)}</b>{/if}
      <span>{@render children(option)}</span>
      {#if result}<i aria-hidden="true">{tried[index] ? '✓' : '✗'}</i>{/if}
    </button>
  {/each}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--option-width, 17em), 100%), 1fr));
    gap: 0.45em;
  }
  button {
    --tone: var(--accent);
    justify-content: start;
    gap: 0.7em;
    min-height: 2.75em;
    padding: 0.4em 0.8em;
    border-color: var(--line);
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
    white-space: normal;
  }
  span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b,
  i {
    color: var(--tone);
    font-style: normal;
    font-weight: 700;
  }
  .box {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    border-radius: 0.25em;
    box-shadow: inset 0 0 0 1.5px var(--muted);
    line-height: 1.25;
    text-align: center;
  }

  [aria-checked='true'] .box {
    background: var(--tone);
    box-shadow: none;
    color: var(--surface);
  }

  .right {
    --tone: var(--right);
    box-shadow: 0 0 0 1px var(--tone);
  }
  .wrong {
    --tone: var(--wrong);
  }
  button:hover,
  .right,
  .wrong {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 7%, var(--surface));
  }
</style>
