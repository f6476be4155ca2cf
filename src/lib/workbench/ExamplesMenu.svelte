<script lang="ts">
  import type { Example } from '$lib/editor/examples';
  import Gallery from './gallery/Gallery.svelte';
  import { galleryWordsFor } from './gallery/words';
  import type { Copy } from './saved-programs.svelte';
  import type { WorkbenchWords } from './words';

  interface Props {
    words: WorkbenchWords;
    copies: readonly Copy[];
    onexample: (name: Example) => void;
    oncopy: (key: string) => void;
  }

  let { words, copies, onexample, oncopy }: Props = $props();
  let isOpen = $state(false);
</script>

<button class="quiet" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  {galleryWordsFor(words.tag).title}
</button>
{#if isOpen}
  <Gallery {words} {copies} {onexample} {oncopy} onclose={() => (isOpen = false)} />
{/if}
