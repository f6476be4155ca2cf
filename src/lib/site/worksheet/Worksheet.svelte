<script lang="ts">
  import { resolve } from '$app/paths';
  import Disks from '$lib/hanoi/player/Disks.svelte';
  import Depth from '$lib/player/controls/Depth.svelte';
  import Problems from '$lib/player/panels/Problems.svelte';
  import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import { writeSettings } from '$lib/hanoi/settings';
  import { queryOf } from '$lib/settings/write';
  import { Address, openingSettings } from '../address';
  import { preferredLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import Sheet from './Sheet.svelte';
  import { withSiteWords } from '../words';
  import { sharingWordsFor } from '$lib/sharing/words';

  const address = new Address(() => writeSettings(playback.view));
  const playback: SolverPlayback = new SolverPlayback(openingSettings(), {
    lang: preferredLanguage(),
    onchange: () => address.changed(),
  });
  const words = $derived(withSiteWords(sharingWordsFor(playback.lang)));
  const { worksheet } = $derived(words);
  let withKey = $state(true);
</script>

<Shell
  {words}
  theme="light"
  onlanguage={(lang) => playback.choose({ lang })}
  settings={playback.settings}
  title="{worksheet.title} · {words.site.name}"
>
  {#snippet fields()}
    <Disks {playback} />
    <Depth {playback} />
  {/snippet}

  <div class="tools">
    <button class="primary" onclick={() => print()}>{worksheet.print}</button>
    <label><input type="checkbox" bind:checked={withKey} />{worksheet.withKey}</label>
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- resolved, plus a query -->
    <a href={resolve('/') + queryOf(writeSettings(playback.view))}>{worksheet.back}</a>
    <Problems {playback} />
  </div>
  <Sheet {playback} answers={false} />
  {#if withKey}<Sheet {playback} answers />{/if}
</Shell>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 1.2em;
    padding: 0.3em 1em 0.8em;
  }
  .tools > :global(div) {
    flex: 1 1 100%;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  @media print {
    .tools {
      display: none;
    }
  }
</style>
