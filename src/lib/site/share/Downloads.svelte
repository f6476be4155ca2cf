<script lang="ts">
  import { download } from '$lib/ui/download';
  import type { SolverSettings } from '$lib/hanoi/settings';
  import { pngOf, svgOf } from '$lib/sharing/picture';
  import { singleFile } from '$lib/sharing/single-file';
  import { linkTo } from '$lib/sharing/snippets';
  import type { SiteWords } from '../words';

  let { words, site, view }: { words: SiteWords; site: string; view: SolverSettings } = $props();
  const { share } = $derived(words.site);
  let failure = $state('');

  const PICTURES = ['pegs', 'tree'] as const;
  const FORMATS = Object.entries({ svg: svgOf, png: pngOf });

  async function save(ending: string, content: Promise<Blob>): Promise<void> {
    try {
      download(`hanoi-${view.disks}${ending}`, await content);
      failure = '';
    } catch (error) {
      failure = share.failed(String(error));
    }
  }

  /** The picture is taken from the page's own player, exactly as it stands. */
  function savePicture(
    picture: (typeof PICTURES)[number],
    ending: string,
    make: typeof svgOf,
  ): void {
    const drawing = document.querySelector<SVGSVGElement>(`[data-picture=${picture}]`);
    if (drawing) void save(`-${picture}.${ending}`, make(drawing));
    else failure = share.notShown(words.panels[picture === 'pegs' ? 'board' : picture]);
  }
</script>

<div class="row">
  <button
    class="primary"
    onclick={() => save('.html', singleFile(site, view, view.caption || words.name, words.tag))}
  >
    {share.singleFile}
  </button>
  <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- `site` is resolved -->
  <a href={linkTo(`${site}worksheet/`, view)}>{share.worksheet}</a>
</div>
<div class="row">
  {#each PICTURES as picture (picture)}
    {#each FORMATS as [ending, make] (ending)}
      <button onclick={() => savePicture(picture, ending, make)}>
        {share.picture(words.panels[picture === 'pegs' ? 'board' : picture], ending.toUpperCase())}
      </button>
    {/each}
  {/each}
</div>
{#if failure}<p role="alert">{failure}</p>{/if}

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
