<script lang="ts">
  import { PICTURE } from '$lib/sharing/steps/steps';
  import type { Still } from '$lib/sharing/steps/stills';
  import { sharingWordsFor } from '$lib/sharing/words';
  import type { SiteWords } from '../words';
  import Printout from './Printout.svelte';

  let {
    words,
    stills,
    onclose,
  }: { words: SiteWords; stills: readonly Still[]; onclose: () => void } = $props();

  const urls = $derived(stills.map(({ svg }) => URL.createObjectURL(svg)));
  $effect(() => {
    const made = urls;
    return () => made.forEach(URL.revokeObjectURL);
  });
</script>

<Printout words={sharingWordsFor(words.tag)} title={words.site.share.steps.pdf} {onclose}>
  {#snippet tools()}{words.site.share.steps.howToSave}{/snippet}
  {#each stills as { sentence, paper, ink }, index (index)}
    <figure style:background={paper} style:color={ink}>
      <img src={urls[index]} alt={sentence} {...PICTURE} />
      <figcaption>{sentence}</figcaption>
    </figure>
  {/each}
</Printout>

<style>
  figure {
    container-type: inline-size;
    print-color-adjust: exact;
    break-inside: avoid;
  }

  img {
    display: block;
    width: 100%;
    height: auto;
  }

  figcaption {
    display: grid;
    place-items: center;
    min-height: 15cqw;
    padding: 0 3cqw;
    font-size: max(14px, 2.5cqw);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
