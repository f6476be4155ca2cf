<script lang="ts">
  import { MONO_CHARACTER_PX } from '../layout/text';
  import Part from '../Part.svelte';
  import type { Playback } from '../playback.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import Tokens from '$lib/ui/Tokens.svelte';

  interface Props {
    playback: Playback;
    scale: number;
    /** Whether to offer the menus and Copy. */
    tools: boolean;
  }

  let { playback, scale, tools }: Props = $props();
  const { words, narrator, moment } = $derived(playback);
  const { listing } = $derived(narrator);
  const Tools = $derived(tools ? playback.tools.Code : undefined);
  const mark = $derived(narrator.mark(moment));
  const current = $derived(mark?.line ?? 0);

  let list = $state<HTMLOListElement>();
  let width = $state(0);
  let height = $state(0);

  /** Characters that fit on a line. */
  const columns = $derived((width / scale - 58) / MONO_CHARACTER_PX);

  /** Narrow spaces rescue a line that is a little too long. Indentation has to stay alike. */
  function isTight(index: number): boolean {
    const text = listing[index] ?? '';
    return text.length > columns && !text.startsWith(' ');
  }

  /** Even with one line wrapped for its note. */
  const fits = $derived(
    (listing.length + 1) * 17.5 * scale <= height && listing.every((text) => text.length < columns),
  );

  // Not scrollIntoView, which would scroll the page around an embedded player too.
  $effect(() => {
    // Reading the DOM forces a layout, which a listing that fits can do without.
    if (fits) return;
    const line = list?.children[current - 1];
    if (!list || !(line instanceof HTMLElement)) return;
    const top = line.offsetTop - list.scrollTop;
    // A function that has just been entered is read from its top.
    if (moment.arrival?.kind === 'enter') list.scrollTop = line.offsetTop;
    else if (top < 0 || top + line.offsetHeight > height)
      list.scrollTop = line.offsetTop - height / 3;
  });
</script>

<Heading title={Tools && columns < 50 ? '' : narrator.listingTitle(!!Tools)}>
  {#if Tools}<Part part={Tools} {playback} />{/if}
</Heading>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ol
  bind:this={list}
  bind:clientWidth={width}
  bind:clientHeight={height}
  tabindex="0"
  aria-label={words.code.listing}
>
  {#each listing as text, index (index)}
    <li aria-current={index + 1 === current ? 'step' : undefined} class={{ tight: isTight(index) }}>
      <span class="line" aria-hidden="true">{index + 1}</span>
      <code>
        <Tokens {text} />
      </code>
      {#if index + 1 === current}<span class="note">{mark?.note}</span>{/if}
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
