<script lang="ts">
  import Dialog from '$lib/ui/Dialog.svelte';
  import { fragmentOf, type Work } from '$lib/workbench/work';
  import { queryOf } from '$lib/settings/write';
  import { iframeTag } from '$lib/sharing/html';
  import { isLocal } from '$lib/sharing/site-address';
  import type { WorkbenchWords } from '$lib/workbench/words';
  import { siteFolder } from '../address';
  import PublicAddress from '../share/PublicAddress.svelte';
  import Snippet from '../share/Snippet.svelte';
  import { type SiteWords } from '../words';

  let {
    words,
    work,
    onclose,
  }: { words: SiteWords<WorkbenchWords>; work: Work; onclose: () => void } = $props();
  const { share } = $derived(words.site);
  const FRAME_HEIGHT = 800;
  const here = siteFolder();
  let publicSite = $state<string>();
  const link = $derived(
    `${publicSite ?? here}code/${queryOf({ lang: words.tag })}${fragmentOf(work)}`,
  );
</script>

<Dialog title={share.title} {words} {onclose}>
  <div>
    {#if isLocal(here)}<PublicAddress {words} onchoose={(site) => (publicSite = site)} />{/if}
    <Snippet {words} {...words.bench.link} rows={3} text={link} />
    <Snippet
      {words}
      {...share.iframe}
      rows={4}
      text={iframeTag(link, words.bench.title, FRAME_HEIGHT)}
    />
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
  }
</style>
