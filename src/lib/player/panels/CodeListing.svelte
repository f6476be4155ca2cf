<script lang="ts" module>
  import { MONO_CHARACTER_PX } from '../layout/text';

  /** Characters that fit on a line. */
  export const columnsIn = (width: number): number => (width - 58) / MONO_CHARACTER_PX;
</script>

<script lang="ts">
  import Tokens from '$lib/ui/Tokens.svelte';
  import type { Snippet } from 'svelte';
  import type { LineMark } from '../narrator';

  interface Props {
    label: string;
    lines: readonly string[];
    mark: LineMark | undefined;
    /** The marked line begins a call that has just been entered. */
    entered?: boolean;
    scale?: number;
    /** It is as tall as all its lines, where it would otherwise scroll. */
    grows?: boolean;
    /** Goes around each line, as a button does. */
    wrapper?: Snippet<[line: Snippet, index: number]>;
    width?: number;
  }

  let {
    label,
    lines,
    mark,
    entered,
    scale = 1,
    grows,
    wrapper,
    width = $bindable(0),
  }: Props = $props();
  const current = $derived(mark?.line ?? 0);

  let list = $state<HTMLOListElement>();
  let height = $state(0);

  const columns = $derived(columnsIn(width / scale));

  /** Narrow spaces rescue a line that is a little too long. Indentation has to stay alike. */
  function isTight(index: number): boolean {
    const text = lines[index] ?? '';
    return !grows && text.length > columns && !text.startsWith(' ');
  }

  /** Even with one line wrapped for its note. */
  const fits = $derived(
    (lines.length + 1) * 17.5 * scale <= height && lines.every((text) => text.length < columns),
  );

  // Not scrollIntoView, which would scroll the page around an embedded player too.
  $effect(() => {
    // Reading the DOM forces a layout, which a listing that fits can do without.
    if (grows || fits) return;
    const line = list?.children[current - 1];
    if (!list || !(line instanceof HTMLElement)) return;
    const top = line.offsetTop - list.scrollTop;
    // A function that has just been entered is read from its top.
    if (entered) list.scrollTop = line.offsetTop;
    else if (top < 0 || top + line.offsetHeight > height)
      list.scrollTop = line.offsetTop - height / 3;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ol
  bind:this={list}
  bind:clientWidth={width}
  bind:clientHeight={height}
  class={{ grows }}
  tabindex={grows ? undefined : 0}
  aria-label={label}
>
  {#each lines as text, index (index)}
    {#snippet line()}
      <span class="line" aria-hidden={!grows}>{index + 1}</span>
      <code>
        <Tokens {text} />
      </code>
    {/snippet}
    <li aria-current={index + 1 === current ? 'step' : undefined} class={{ tight: isTight(index) }}>
      {#if wrapper}{@render wrapper(line, index)}{:else}{@render line()}{/if}
      {#if index + 1 === current && mark?.note}<span class="note">{mark.note}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    flex: 1;
    contain: size layout;
    grid-auto-rows: minmax(min-content, 1.7em);
    grid-template-columns: 100%;
    min-height: 0;
    margin-bottom: 0.4em;
    padding: 0 0.55em;
    overflow: auto;
    font: 0.875em / 1.25 var(--mono);
    font-variant-ligatures: none;
    outline-offset: -2px;
  }
  .grows {
    contain: none;
    grid-auto-rows: auto;
    margin: 0;
    padding: 0;
    overflow: visible;
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    min-height: min-content;
    padding: 0 0.5em 0 2.3em;
    border-radius: 0.4em;
  }
  .line {
    flex: none;
    width: 2.3em;
    margin-left: -2.3em;
    padding-right: 0.7em;
    color: var(--muted);
    text-align: right;
    -webkit-user-select: none;
    user-select: none;
  }
  [aria-current] {
    background: var(--soft);
    box-shadow: inset 0.22em 0 var(--accent);
  }
  code {
    max-width: 100%;
    font: inherit;
    white-space: pre-wrap;
    /* A line that has to wrap hangs well inside its own start. */
    padding-left: 10ch;
    text-indent: -10ch;
  }
  .tight code {
    word-spacing: -0.35em;
  }
  .note {
    margin-left: auto;
    padding: 0 0.2em 0 0.5em;
    color: var(--accent);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  /* On a phone, half the indentation lets a whole line show. */
  @container (width < 28em) {
    code {
      word-spacing: -0.35em;
    }
    ol {
      padding: 0 0.2em;
    }
    li {
      padding-right: 0;
    }
  }
</style>
