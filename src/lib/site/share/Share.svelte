<script lang="ts">
  import { PANELS, type Settings } from '$lib/settings/schema';
  import { isLocal } from '$lib/settings/site-address';
  import { fromStart } from '$lib/settings/view';
  import {
    elementSnippet,
    frameHeight,
    frameUrl,
    iframeSnippet,
    linkTo,
    recordingName,
  } from '$lib/sharing/snippets';
  import type { Still } from '$lib/sharing/steps/stills';
  import type { Subject } from '$lib/sharing/subject';
  import { siteFolder } from '../address';
  import PanelPicker from '../PanelPicker.svelte';
  import type { SiteWords } from '../words';
  import ProgramWorksheet from '../worksheet/ProgramWorksheet.svelte';
  import Downloads from './Downloads.svelte';
  import Preview from './Preview.svelte';
  import PrintedSlides from './PrintedSlides.svelte';
  import ShareDialog, { type Field } from './ShareDialog.svelte';
  import StepDownloads from './StepDownloads.svelte';

  let { words, subject, onclose }: { words: SiteWords; subject: Subject; onclose: () => void } =
    $props();

  const { share } = $derived(words.site);
  const { playback, program } = $derived(subject);

  /** What is changed here goes into the link, and leaves the page's own player alone. */
  let changes = $state.raw<Partial<Settings>>({});
  let fromHere = $state(true);
  const view = $derived({
    ...(fromHere ? playback.view : fromStart(playback.view)),
    // Left out, it would be the language of whoever opens the link.
    lang: words.tag,
    ...changes,
  });
  const change = (more: Partial<Settings>): unknown => (changes = { ...changes, ...more });
  const previewUrl = $derived(frameUrl(`${siteFolder()}embed/index.html`, subject, view));
  let printout = $state.raw<'worksheet' | Still[]>();

  function fields(site: string): Field[] {
    const frame = iframeSnippet(site, subject, view);
    const hint = frame ? share.element.hint : share.beside(recordingName(subject));
    return [
      {
        ...share.link,
        ...(program && { hint: share.programLink }),
        rows: 2,
        text: linkTo(site, subject, view),
      },
      ...(frame ? [{ ...share.iframe, rows: 3, text: frame }] : []),
      { ...share.element, hint, rows: 3, text: elementSnippet(site, subject, view) },
    ];
  }
</script>

<ShareDialog {words} {fields} {onclose}>
  {#snippet preview()}
    {#if previewUrl}
      <Preview {words} url={previewUrl} height={frameHeight(subject, view)} />
    {:else}
      <p>{share.tooLong}</p>
    {/if}
    <PanelPicker
      words={{ ...words, panels: playback.words.panels }}
      offered={PANELS.filter((panel) => playback.has(panel))}
      panels={view.panels}
      onchoose={(panels) => change({ panels })}
    />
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
  {#snippet children(site)}
    <Downloads
      {words}
      {subject}
      {view}
      publicSite={isLocal(site) ? undefined : site}
      onworksheet={() => (printout = 'worksheet')}
    />
    <StepDownloads {words} {subject} {view} onprint={(stills) => (printout = stills)} />
  {/snippet}
</ShareDialog>
{#if printout === 'worksheet'}
  <ProgramWorksheet {subject} onclose={() => (printout = undefined)} />
{:else if printout}
  <PrintedSlides {words} stills={printout} onclose={() => (printout = undefined)} />
{/if}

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
