<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import Depth from '$lib/player/controls/Depth.svelte';
  import Disks from '$lib/player/controls/Disks.svelte';
  import { Playback } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import { writeSettings } from '$lib/settings/write';
  import { onMount } from 'svelte';
  import { Address, openingSettings } from './address';
  import Intro from './Intro.svelte';
  import Options from './Options.svelte';
  import Shell from './Shell.svelte';

  const address = new Address(() => writeSettings(playback.view));
  const playback: Playback = new Playback(openingSettings(), {
    lang: navigator.language,
    onchange: () => address.changed(),
  });
  const { words, settings } = $derived(playback);

  let player = $state<Player>();
  let dialog = $state<'intro' | 'options'>();

  function closeDialog(): void {
    dialog = undefined;
    player?.focus();
  }

  /** Letters need the focus to be on one of the player's controls, which here include the header's. */
  function pressOutside(event: KeyboardEvent): void {
    const isLetter = event.key.trim().length === 1;
    if (!isLetter || event.target !== document.body) player?.press(event);
  }

  // SvelteKit resets the focus once it has shown the page.
  afterNavigate(() => player?.focus());

  onMount(() => {
    if (settings.autoplay) playback.resume();
    return () => playback.stop();
  });
</script>

<svelte:window onkeydown={pressOutside} onpagehide={() => address.leaving()} />

<Shell {words} theme={settings.theme} page="watch" title={words.site.title}>
  {#snippet links()}
    <button onclick={() => (dialog = 'intro')}>{words.site.intro.open}</button>
  {/snippet}
  {#snippet fields()}
    <Disks {playback} />
    <Depth {playback} />
  {/snippet}
  {#snippet actions()}
    <button onclick={() => (dialog = 'options')}>{words.site.options.title}</button>
  {/snippet}

  <div class="screen"><Player bind:this={player} {playback} /></div>

  {#if dialog === 'intro'}<Intro {playback} onclose={closeDialog} />{/if}
  {#if dialog === 'options'}<Options {playback} onclose={closeDialog} />{/if}
</Shell>

<style>
  .screen {
    --player-padding: 0.1em 1.25em 0.8em;
    height: max(100dvh - var(--header-height), 20rem);
  }
  /* On a phone the code and the stack wait below the fold, with their tabs in view. */
  @media (width < 720px) and (height >= 480px) {
    .screen {
      --player-padding: 0.1em 0.45em 0.5em;
      height: max(100dvh - var(--header-height) + 14.9rem, 47rem);
    }
  }
</style>
