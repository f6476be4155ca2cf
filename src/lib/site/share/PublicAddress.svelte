<script lang="ts">
  import { readSiteAddress } from '$lib/settings/site-address';
  import type { UiWords } from '$lib/ui/words';
  import type { SiteWords } from '../words';
  import { recall, remember } from '$lib/ui/storage';

  let {
    words,
    onchoose,
  }: { words: SiteWords<UiWords>; onchoose: (site: string | undefined) => void } = $props();
  const { share } = $derived(words.site);

  const KEY = 'towerstep:public-address:1';
  let text = $state(recall('localStorage', KEY) ?? '');
  const address = $derived(readSiteAddress(text));
  const bad = $derived(text.trim() !== '' && !address);

  $effect(() => onchoose(address));
</script>

<div>
  <p>{share.local}</p>
  <label>
    {share.publicAddress}
    <input
      bind:value={text}
      oninput={({ currentTarget }) => remember('localStorage', KEY, currentTarget.value)}
      inputmode="url"
      placeholder="https://example.edu/towerstep/"
      aria-invalid={bad}
    />
  </label>
  {#if bad}<p class="bad" role="alert">{share.badAddress}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.4em;
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    background: var(--soft);
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.6em;
    font-weight: 600;
  }
  input {
    flex: 1 1 12em;
    min-width: 0;
    font-weight: 400;
  }
  .bad {
    color: var(--warning);
  }
</style>
