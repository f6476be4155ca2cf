<script lang="ts">
  import { PAGE_WIDTH } from '$lib/sharing/snippets';
  import type { SiteWords } from '../words';

  let { words, url, height }: { words: SiteWords; url: string; height: number } = $props();

  let width = $state(0);
  let shown = $state<string>();

  /** Typing a caption should not reload the frame at every letter. */
  const PAUSE_MS = 150;
  $effect(() => {
    const timer = setTimeout((latest) => (shown = latest), PAUSE_MS, url);
    return () => clearTimeout(timer);
  });
</script>

<!-- The real embed page, as wide as in a course page and scaled down. -->
<div bind:clientWidth={width}>
  {#if shown}
    <!-- A new frame each time, since changing one's address would add to the browser's history. -->
    {#key shown}
      <iframe
        title={words.site.share.preview}
        src={shown}
        width={PAGE_WIDTH}
        {height}
        style:scale={Math.min(width / PAGE_WIDTH, (width * 0.62) / height)}
      ></iframe>
    {/key}
  {/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 0.6em;
    aspect-ratio: 1 / 0.62;
  }
  iframe {
    position: absolute;
    top: 50%;
    left: 50%;
    border: 0;
    translate: -50% -50%;
  }
</style>
