<script lang="ts">
  import PanelPicker from '../PanelPicker.svelte';
  import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import type { SolverSettings } from '$lib/hanoi/settings';
  import { fromStart } from '$lib/settings/view';
  import { elementSnippet, iframeSnippet, linkTo } from '$lib/sharing/snippets';
  import { siteFolder } from '../address';
  import Downloads from './Downloads.svelte';
  import Preview from './Preview.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { withSiteWords } from '../words';

  let { playback, onclose }: { playback: SolverPlayback; onclose: () => void } = $props();
  const words = $derived(withSiteWords(playback.words));
  const { share } = $derived(words.site);

  const here = siteFolder();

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

<ShareDialog
  {words}
  fields={(site) => [
    { ...share.link, rows: 2, text: linkTo(site, view) },
    { ...share.iframe, rows: 4, text: iframeSnippet(site, view, view.caption || words.name) },
    { ...share.element, rows: 4, text: elementSnippet(site, view) },
  ]}
  {onclose}
>
  {#snippet preview()}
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
  {/snippet}
  <Downloads {words} site={here} {view} />
</ShareDialog>

<style>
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
