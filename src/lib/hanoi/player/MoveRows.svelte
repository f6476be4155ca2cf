<script lang="ts">
  import { moveList } from '../move-list';
  import { clamp, max, min } from '$lib/trace/bigint';
  import { exact } from '$lib/ui/numbers';
  import { untrack } from 'svelte';
  import { KEYS, pressKey } from '$lib/player/keys';
  import type { ToolPlayback } from './tool-playback';

  interface Props {
    playback: ToolPlayback;
    scale: number;
    interactive: boolean;
  }

  let { playback, scale, interactive }: Props = $props();
  const { words, settings, run } = $derived(playback);
  const current = $derived(playback.moment.effects);
  const id = $props.id();

  /** No element can be as tall as a long run, so the list scrolls a page that slides along it. */
  const PAGE = 4000n;
  const rowPx = $derived(Math.round(24 * scale));
  const total = $derived(run.size.effects);

  let list = $state<HTMLElement>();
  let height = $state(0);
  /** The moves before the page, and before the first row on show. */
  let pageStart = $state(0n);
  let skip = $state(0n);
  const fullRows = $derived(BigInt(Math.max(1, Math.floor(height / rowPx))));

  const rows = $derived.by(() => {
    const text = [...moveList(run, { ...settings, skip, count: fullRows + 2n })].join('');
    return text
      .split('\n')
      .slice(0, -1)
      .map((line, index) => ({ line, move: skip + BigInt(index + 1) }));
  });

  function scrollTo(row: bigint, extraPx = 0): void {
    skip = clamp(row, 0n, max(total - fullRows, 0n));
    pageStart = clamp(skip - PAGE / 2n, 0n, max(total - PAGE, 0n));
    if (list) list.scrollTop = Number(skip - pageStart) * rowPx + extraPx;
  }

  function scrolled({
    currentTarget: { scrollTop },
  }: Event & { currentTarget: HTMLElement }): void {
    const row = BigInt(Math.max(0, Math.floor(scrollTop / rowPx)));
    skip = pageStart + row;
    const nearTop = row < (PAGE * 3n) / 8n && pageStart > 0n;
    const nearBottom = row > (PAGE * 5n) / 8n && pageStart + PAGE < total;
    if (nearTop || nearBottom) scrollTo(skip, scrollTop % rowPx);
  }

  // Follows the run, but leaves a reader alone who has scrolled away while it stands still.
  $effect(() => {
    const [move, visible, length] = [current, fullRows, total];
    untrack(() => {
      const inView = move > skip && move <= skip + visible && skip + visible <= length;
      if (!inView) scrollTo(move - (visible + 1n) / 2n);
    });
  });
</script>

<div
  bind:this={list}
  bind:clientHeight={height}
  class={['list', { interactive }]}
  role="listbox"
  tabindex="0"
  aria-label={words.panels.moves}
  aria-activedescendant={rows.some(({ move }) => move === current) ? `${id}-${current}` : undefined}
  onscroll={scrolled}
  onkeydown={(event) => interactive && pressKey(event, KEYS.moves, playback, undefined)}
>
  <div
    class="page"
    style:height="{Number(min(total, PAGE)) * rowPx}px"
    style:padding-top="{Number(skip - pageStart) * rowPx}px"
  >
    {#each rows as { line, move }, index (index)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
      <div
        id="{id}-{move}"
        role="option"
        aria-selected={move === current}
        class={{ future: move > current }}
        style:height="{rowPx}px"
        title={words.moves.number(move)}
        onclick={() => interactive && playback.seek(move)}
      >
        <span>{move < 1e7 ? exact(move) : `…${exact(move).slice(-7)}`}</span>
        <code>{line}</code>
      </div>
    {/each}
  </div>
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    margin-bottom: 0.4em;
    overflow: auto;
    overflow-anchor: none;
    font: 0.875em var(--mono);
    font-variant-ligatures: none;
    outline-offset: -2px;
  }
  .page {
    min-width: max-content;
    padding-inline: 0.55em;
    overflow: hidden;
  }
  [role='option'] {
    display: flex;
    align-items: center;
    gap: 1em;
    padding: 0 0.5em;
    border-radius: 0.4em;
  }
  .interactive [role='option']:hover {
    background: var(--shade);
    cursor: pointer;
  }
  span {
    min-width: 2.4em;
    color: var(--muted);
    text-align: right;
  }
  code {
    font: inherit;
    white-space: pre;
  }
  @container (width < 28em) {
    code {
      word-spacing: -0.3em;
    }
  }
  .future {
    color: var(--muted);
  }
  .list [role='option'][aria-selected='true'] {
    background: var(--soft);
    box-shadow: inset 0.22em 0 var(--accent);
    font-weight: 700;
  }
</style>
