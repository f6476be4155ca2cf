<script lang="ts">
  import PanelPicker from '../PanelPicker.svelte';
  import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { SolverSettings } from '$lib/hanoi/settings';
  import { fromStart } from '$lib/settings/view';
  import { isLocal } from '$lib/sharing/site-address';
  import { elementSnippet, iframeSnippet, linkTo } from '$lib/sharing/snippets';
  import { siteFolder } from '../address';
  import Downloads from './Downloads.svelte';
  import Preview from './Preview.svelte';
  import PublicAddress from './PublicAddress.svelte';
  import Snippet from './Snippet.svelte';
  import { withSiteWords } from '../words';

  let { playback, onclose }: { playback: SolverPlayback; onclose: () => void } = $props();
  const words = $derived(withSiteWords(playback.words));
  const { share } = $derived(words.site);

  const here = siteFolder();
  let publicSite = $state<string>();
  const site = $derived(publicSite ?? here);

  /** What is changed here goes into the link, and leaves the page's own player alone. */
  let changes = $state.raw<Partial<SolverSettings>>({});
  let fromHere = $state(true);
  const view = $derived({
    ...(fromHere ? playback.view : fromStart(playback.view)),
    // Left out, it would be the language of whoever opens the link.
    lang: words.tag,
    ...changes,
  });
  const change = (more: Partial<SolverSettings>): unknown => (changes = { ...changes, ...more });
</script>

<Dialog title={share.title} {words} width={72} {onclose}>
  <div class="share">
    <div class="column">
      <Preview {words} site={here} {view} />
      <PanelPicker {words} panels={view.panels} onchoose={(panels) => change({ panels })} />
      <div class="row">
        <label><input type="checkbox" bind:checked={fromHere} />{share.fromHere}</label>
        <label>
          <input
            type="checkbox"
            checked={view.autoplay}
            onchange={() => change({ autoplay: !view.autoplay })}
          />{share.autoplay}
        </label>
        <label class="caption">
          {share.caption}
          <input
            defaultValue={playback.settings.caption}
            oninput={({ currentTarget }) => change({ caption: currentTarget.value.trim() })}
          />
        </label>
      </div>
    </div>
    <div class="column">
      {#if isLocal(here)}<PublicAddress
          {words}
          onchoose={(address) => (publicSite = address)}
        />{/if}
      <Snippet {words} {...share.link} rows={1} text={linkTo(site, view)} />
      <Snippet
        {words}
        {...share.iframe}
        rows={4}
        text={iframeSnippet(site, view, view.caption || words.name)}
      />
      <Snippet {words} {...share.element} rows={4} text={elementSnippet(site, view)} />
      <Downloads {words} site={here} {view} />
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
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1em;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 1.8em;
  }
  .caption {
    flex: 1 1 100%;
    color: var(--muted);
  }
  .caption input {
    flex: 1;
    width: 0;
    color: var(--text);
  }
</style>
