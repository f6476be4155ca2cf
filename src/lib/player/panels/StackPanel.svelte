<script lang="ts">
  import { MONO_CHARACTER_PX } from '../layout/text';
  import type { Playback } from '../playback.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import type { Snippet } from 'svelte';
  import FrameLine from './FrameLine.svelte';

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

  /** A program's calls may be of any length, so each is cut to one line. */
  const terse = $derived(!grows && narrator.longestCall === undefined);
  /** A frame's note goes under it when the longest call of the run would not leave room beside. */
  const twoLines = $derived(
    !grows && !terse && (narrator.longestCall ?? 0) * MONO_CHARACTER_PX + 262 > width / scale,
  );
  const rowPx = $derived(terse ? 24 : twoLines ? 42 : 29);
  const fitting = $derived(Math.max(2, Math.floor(height / scale / rowPx)));
  /** There a program's running call may take a second line. */
  const isNarrow = $derived(width / scale < 680);
  /** Without the padding of the list and of a frame, and the deepest indent. */
  const linePx = $derived(width / scale - (isNarrow ? 46 : 68));
  const rows = $derived(fitting - (trusted || returned ? 1 : 0));
  const indent = (row: number): string =>
    `${twoLines || grows || (terse && isNarrow) ? 0 : Math.min(row, 5) * 0.3}em`;
  const overflows = $derived(!grows && stack.length > Math.max(rows, 2));

  /** The first call and the newest ones. A summary stands for those between. */
  const shown = $derived.by(() => {
    if (opened || !overflows) return stack;
    const oldest = rows > 3 ? 1 : 0;
    return [...stack.slice(0, oldest), undefined, ...stack.slice(-Math.max(1, rows - oldest - 1))];
  });

  /** A frame keeps its element as those above it scroll away, and a new one takes over theirs. */
  function keyOf(row: number): number {
    const gap = shown.findIndex((frame) => !frame);
    if (gap < 0 || row <= gap) return row;
    return gap + 1 + ((stack.length - shown.length + row) % (fitting - gap - 1 || 1));
  }

  $effect(() => {
    void [returned, height];
    const mayOverflow = opened || twoLines || (terse && isNarrow);
    if (list && shown.length > 0 && mayOverflow) list.scrollTop = list.scrollHeight;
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
  class={{ twoLines, grows, terse }}
  style:--row-height={grows ? '1.95em' : `${Math.floor(height / fitting)}px`}
  tabindex={grows ? undefined : 0}
  aria-label={words.panels.stack}
>
  {#each shown as frame, row (keyOf(row))}
    {#if frame}
      {const text = $derived(narrator.frame(frame, moment))}
      {const isCurrent = $derived(frame === stack.at(-1))}
      <li
        class="frame"
        aria-current={isCurrent ? 'step' : undefined}
        style:margin-left={indent(row)}
      >
        {#if terse}
          <FrameLine {text} id={frame.call.start} width={linePx} wraps={isCurrent && isNarrow} />
        {:else}
          <code>{text.call}</code>
          {#if text.note}<span>{text.note}</span>{/if}
        {/if}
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
    <li class="aside returned" style:margin-left={indent(shown.length)}>
      <FrameLine
        text={{ ...returned, note: `↩ ${returned.note}` }}
        id={moment.position}
        width={linePx}
        wraps={false}
      />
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
    /* Words are then measured once, and not at every step. */
    font-kerning: none;
    text-rendering: optimizeSpeed;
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
  .terse li {
    min-height: calc(var(--row-height) - 2px);
    margin-bottom: 2px;
    padding-block: 0;
  }
  .terse .trusts span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
  .frame[aria-current] {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
  }
  .returned {
    border: 2px dashed var(--line);
    border-radius: 0.55em;
  }
  .trusts,
  .trusts code {
    color: var(--accent);
  }
</style>
