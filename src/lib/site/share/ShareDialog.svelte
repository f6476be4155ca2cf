<script lang="ts" module>
  export type Field = Omit<ComponentProps<typeof CopyField>, 'words'>;
</script>

<script lang="ts">
  import { isLocal } from '$lib/settings/site-address';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { ComponentProps, Snippet } from 'svelte';
  import { siteFolder } from '../address';
  import type { UiWords } from '$lib/ui/words';
  import type { SiteWords } from '../words';
  import CopyField from './CopyField.svelte';
  import PublicAddress from './PublicAddress.svelte';

  interface Props {
    words: SiteWords<UiWords>;
    /** What there is to copy, given the address at which others will find the site. */
    fields: (site: string) => Field[];
    /** Beside the fields. */
    preview?: Snippet;
    /** Below them. */
    children?: Snippet<[site: string]>;
    onclose: () => void;
  }

  let { words, fields, preview, children, onclose }: Props = $props();
  const here = siteFolder();
  let publicSite = $state<string>();
</script>

<Dialog title={words.site.share.title} {words} width={preview && 72} {onclose}>
  <div class="share">
    {#if preview}<div class="column">{@render preview()}</div>{/if}
    <div class="column">
      {#if isLocal(here)}<PublicAddress {words} onchoose={(site) => (publicSite = site)} />{/if}
      {#each fields(publicSite ?? here) as field, index (index)}
        <CopyField {words} {...field} />
      {/each}
      {@render children?.(publicSite ?? here)}
    </div>
  </div>
</Dialog>

<style>
  .share {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr));
    gap: 1em 1.6em;
  }
  .column {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.6em;
  }
  /* On a phone the link comes before the preview. */
  @media (width < 56em) {
    .column:last-child {
      order: -1;
    }
  }
</style>
