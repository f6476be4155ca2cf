<script lang="ts">
  import { EXAMPLES, EXAMPLES_BY_BOARD, type Example } from '$lib/editor/examples';
  import { BOARD_KINDS } from '$lib/settings/schema';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Copy } from '../saved-programs.svelte';
  import type { WorkbenchWords } from '../words';
  import { arrowKeys } from './arrow-keys';
  import Card from './Card.svelte';
  import { galleryWordsFor } from './words';

  interface Props {
    words: WorkbenchWords;
    copies: readonly Copy[];
    onexample: (name: Example) => void;
    oncopy: (key: string) => void;
    onclose: () => void;
  }

  let { words, copies, onexample, oncopy, onclose }: Props = $props();
  let dialog = $state<Dialog>();
  const say = $derived(galleryWordsFor(words.tag));
  const times = $derived(
    new Intl.DateTimeFormat(words.tag, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    }),
  );

  function labelOf({ origin: { kind, name = '' }, language, time }: Copy): string {
    const example = kind === 'example' && EXAMPLES.find((known) => known === name);
    const title = example
      ? say.examples[example]
      : name || say.origins[kind === 'link' ? kind : 'draft'];
    return say.copy(title, words.code.languages[language], times.format(time));
  }

  function choose(open: () => void): void {
    dialog?.close();
    open();
  }
</script>

<Dialog bind:this={dialog} title={say.title} {words} width={77} {onclose}>
  <div class="gallery" {@attach arrowKeys}>
    {#if copies.length > 0}
      <section class="copies">
        <h3>{say.copies}</h3>
        {#each copies as copy (copy.key)}
          <button onclick={() => choose(() => oncopy(copy.key))}>{labelOf(copy)}</button>
        {/each}
      </section>
    {/if}
    {#each BOARD_KINDS as kind (kind)}
      <section class="cards" style:--count={EXAMPLES_BY_BOARD[kind].length}>
        <h3>{say.boards[kind]}</h3>
        {#each EXAMPLES_BY_BOARD[kind] as name (name)}
          <Card {name} title={say.examples[name]} onclick={() => choose(() => onexample(name))} />
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .gallery {
    --columns: 6;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 1em 0.6em;
  }
  @media (width < 1000px) {
    .gallery {
      --columns: 4;
    }
  }
  @media (width < 640px) {
    .gallery {
      --columns: 2;
    }
  }
  .cards {
    display: grid;
    grid-column: span min(var(--count), var(--columns));
    grid-template: auto 1fr / subgrid;
    row-gap: 0.45em;
  }
  .copies {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.45em 0.6em;
  }
  .copies button {
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }
  h3 {
    grid-column: 1 / -1;
    width: 100%;
    color: var(--muted);
    font-size: 1em;
    font-weight: 600;
  }
</style>
