<script lang="ts">
  import type { Settings } from '$lib/settings/schema';
  import { queryOf } from '$lib/settings/write';
  import { pngOf, svgOf } from '$lib/sharing/picture';
  import { singleFile } from '$lib/sharing/single-file';
  import { recordingName, writtenOf } from '$lib/sharing/snippets';
  import type { Subject } from '$lib/sharing/subject';
  import { siteFolder } from '../address';
  import type { SiteWords } from '../words';
  import { Saver } from './saver.svelte';

  interface Props {
    words: SiteWords;
    subject: Subject;
    view: Settings;
    /** Where others can reach the site, if they can. */
    publicSite: string | undefined;
    onworksheet: () => void;
  }

  let { words, subject, view, publicSite, onworksheet }: Props = $props();

  const { share } = $derived(words.site);
  const { playback, program, fileName } = $derived(subject);
  const site = siteFolder();
  const saver = new Saver();
  const pictures = $derived((['board', 'tree'] as const).filter((panel) => playback.has(panel)));
  const FORMATS = Object.entries({ svg: svgOf, png: pngOf });
  let hidden = $state<string>();

  /** The picture is taken from the page's own player, exactly as it stands. */
  function savePicture(panel: 'board' | 'tree', ending: string, make: typeof svgOf): void {
    const kind = panel === 'tree' ? panel : playback.board?.kind;
    const drawing = document.querySelector<SVGSVGElement>(`[data-player] [data-picture=${kind}]`);
    hidden = drawing ? undefined : playback.words.panels[panel];
    if (drawing) void saver.save(`${fileName}-${kind}.${ending}`, () => make(drawing));
  }
</script>

<div class="row">
  <button
    class="primary"
    onclick={() =>
      saver.save(`${fileName}.html`, () => singleFile(site, publicSite, subject, view))}
  >
    {share.singleFile}
  </button>
  {#if program}
    <button
      onclick={() =>
        saver.save(
          recordingName(subject),
          () => new Blob([program.file()], { type: 'application/json' }),
        )}
    >
      {share.recording}
    </button>
    {#if playback.run.size.calls > 1n}<button onclick={onworksheet}>{share.worksheet}</button>{/if}
  {:else}
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- `site` is resolved -->
    <a href="{site}worksheet/{queryOf(writtenOf(subject, view))}">{share.worksheet}</a>
  {/if}
</div>
<div class="row">
  {#each pictures as panel (panel)}
    {#each FORMATS as [ending, make] (ending)}
      <button onclick={() => savePicture(panel, ending, make)}>
        {share.picture(playback.words.panels[panel], ending.toUpperCase())}
      </button>
    {/each}
  {/each}
</div>
{#if hidden}<p role="alert">{share.notShown(hidden)}</p>{/if}
{#if saver.failure}<p role="alert">{share.failed(saver.failure)}</p>{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }

  a {
    padding: 0.4em 0.6em;
  }

  p {
    color: var(--warning);
  }
</style>
