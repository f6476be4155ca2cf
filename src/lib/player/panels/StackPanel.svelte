<script lang="ts">
  import { MONO_CHARACTER_PX } from '../layout/text';
  import type { Playback } from '../playback.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    playback: Playback;
    scale?: number;
    /** It is as tall as all its frames, where it would otherwise fit them into its card. */
    grows?: boolean;
    /** Rows to go under the frames. */
    children?: Snippet;
  }

  let { playback, scale = 1, grows = false, children }: Props = $props();
  const { words, moment, run, narrator } = $derived(playback);
  const { stack, arrival } = $derived(moment);
  const trusted = $derived(arrival?.kind === 'trusted' ? arrival.step : undefined);

  const returned = $derived(narrator.returned?.(moment));

  let list = $state<HTMLOListElement>();
  let width = $state(0);
  let height = $state(0);
  let opened = $state(false);

  /** A frame's note goes under it when the longest call of the run would not leave room beside. */
  const twoLines = $derived(
    !grows && (narrator.longestCall ?? Infinity) * MONO_CHARACTER_PX + 262 > width / scale,
  );
  const fitting = $derived(Math.max(2, Math.floor(height / scale / (twoLines ? 42 : 29))));
  const rows = $derived(fitting - (trusted || returned ? 1 : 0));
  const indent = (row: number): string => `${twoLines || grows ? 0 : Math.min(row, 5) * 0.3}em`;
  const overflows = $derived(!grows && stack.length > Math.max(rows, 2));

  /** The first call and the newest ones. A summary stands for those between. */
  const shown = $derived.by(() => {
    if (opened || !overflows) return stack;
    const oldest = rows > 3 ? 1 : 0;
    return [...stack.slice(0, oldest), undefined, ...stack.slice(-Math.max(1, rows - oldest - 1))];
  });

  $effect(() => {
    void [returned, height];
    if (list && shown.length > 0 && (opened || twoLines)) list.scrollTop = list.scrollHeight;
  });
</script>

<Heading title={words.panels.stack}>
  {#if overflows}
    <button class="quiet" aria-expanded={opened} onclick={() => (opened = !opened)}>
      {opened ? words.stack.showFewer : words.stack.showAll(stack.length)}
    </button>
  {/if}
</Heading>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ol
  bind:this={list}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  class={{ twoLines, grows, uneven: narrator.longestCall === undefined }}
  style:--row-height={grows ? '1.95em' : `${Math.floor(height / fitting)}px`}
  tabindex={grows ? undefined : 0}
  aria-label={words.panels.stack}
>
  {#each shown as frame, row (row)}
    {#if frame}
      {const { call, note, locals } = $derived(narrator.frame(frame, moment))}
      <li
        class="frame"
        aria-current={frame === stack.at(-1) ? 'step' : undefined}
        style:margin-left={indent(row)}
      >
        <code>{call}</code>
        {#if locals}<code class="locals">{locals}</code>{/if}
        {#if note}<span>{note}</span>{/if}
      </li>
    {:else}
      <li class="aside" style:margin-left={indent(row)}>
        ⋮ {words.stack.hidden(stack.length - shown.length + 1)}
      </li>
    {/if}
  {:else}
    <li class="aside">{run.first ? words.stack.empty : words.stack.noCall}</li>
  {/each}
  {#if returned}
    <li class="aside returned">
      <code>{returned.call}</code>
      {#if returned.locals}<code class="locals">{returned.locals}</code>{/if}
      <span>↩ {returned.note}</span>
    </li>
  {:else if trusted}
    <li class="aside trusts" style:margin-left={indent(shown.length)}>
      <span>↳ {words.stack.trusts} <code>{narrator.callText(trusted)}</code></span>
    </li>
  {/if}
  {@render children?.()}
</ol>

<style>
  ol {
    flex: 1;
    contain: strict;
    min-height: 0;
    margin-bottom: 0.5em;
    padding: 0 0.9em;
    overflow: auto;
    font-size: 0.875em;
    line-height: 1.25;
    outline-offset: -2px;
  }
  .grows {
    contain: none;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.5em;
    min-height: calc(var(--row-height) - 0.2em);
    margin-bottom: 0.2em;
    padding: 0.1em 0.6em;
    color: var(--muted);
  }
  .frame {
    border: 2px solid transparent;
    border-radius: 0.55em;
    background: var(--shade);
  }
  .frame span {
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .frame code {
    flex: none;
    max-width: 100%;
  }
  .twoLines {
    padding: 0 0.5em;
  }
  .twoLines li {
    padding-block: 0;
  }
  .twoLines .frame {
    flex-direction: column;
    align-items: start;
    justify-content: center;
  }
  /* A program's calls differ in length, so each note stays beside its call if it can. */
  .uneven .frame,
  .uneven .returned {
    flex-flow: row wrap;
    align-content: center;
    justify-content: space-between;
  }
  .uneven .frame .locals,
  .uneven .returned .locals {
    flex-basis: 100%;
    order: 1;
  }
  .twoLines code {
    word-spacing: -0.35em;
  }
  code {
    color: var(--text);
    font-family: var(--mono);
    font-size: 1em;
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }
  .locals {
    color: var(--muted);
  }
  .frame[aria-current] {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
  }
  .returned {
    flex-direction: column;
    align-items: start;
    border: 2px dashed var(--line);
    border-radius: 0.55em;
  }
  .trusts,
  .trusts code {
    color: var(--accent);
  }
</style>
