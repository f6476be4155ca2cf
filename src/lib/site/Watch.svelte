<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import type { Language } from '$lib/hanoi/listings/listing';
  import Depth from '$lib/player/controls/Depth.svelte';
  import Disks from '$lib/hanoi/player/Disks.svelte';
  import { isIdle } from '$lib/player/focus';
  import { KEYS, pressKey } from '$lib/player/keys';
  import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import { queryOf } from '$lib/settings/write';
  import { writeSettings } from '$lib/hanoi/settings';
  import { onMount } from 'svelte';
  import { Address, openingSettings, siteFolder } from './address';
  import { keepingLanguage, preferredLanguage } from './language';
  import Options from './Options.svelte';
  import PageKeys from './PageKeys.svelte';
  import { Presentation } from './present/presentation.svelte';
  import PresentBar from './present/PresentBar.svelte';
  import Share from './share/Share.svelte';
  import Shell from './Shell.svelte';
  import { withSiteWords } from './words';

  const address = new Address(() => writeSettings(playback.view));
  const playback: SolverPlayback = new SolverPlayback(openingSettings(), {
    lang: preferredLanguage(),
    onchange: () => address.changed(),
    onedit: openProgram,
  });
  const { settings } = $derived(playback);
  const words = $derived(withSiteWords(playback.words));

  let player = $state<Player>();
  let dialog = $state<'options' | 'share'>();
  const presentation = new Presentation();
  const presenting = $derived(presentation.panels);
  let barHeight = $state(0);

  function share(): void {
    // What is shared is a moment, not a disk in mid-air.
    playback.stop();
    dialog = 'share';
  }

  function present(): void {
    presentation.start(settings.panels);
    player?.focus();
  }

  async function openProgram(language: Language, source: string): Promise<void> {
    if (language === 'pseudocode') return;
    // Only now, so that this page does not carry it.
    const { fragmentOf } = await import('$lib/workbench/work');
    const fragment = fragmentOf({ language, source, input: '' });
    location.assign(`${siteFolder()}code/${queryOf(keepingLanguage(words))}${fragment}`);
  }

  function closeDialog(): void {
    dialog = undefined;
    player?.focus();
  }

  function press(event: KeyboardEvent): void {
    const wasClicked = isIdle(event);
    if (presentation.blank) {
      // The key that wakes a blank screen does nothing else.
      presentation.toggleBlank();
      event.preventDefault();
    } else if (presenting && pressKey(event, KEYS.presenting, playback, presentation)) {
      // Otherwise the clicked control would get a focus ring, for the whole room to see.
      if (wasClicked) player?.focus();
    } else {
      player?.press(event);
    }
  }

  /** To a slider ↓ means less, and to a clicker it means next. */
  const hearsFirst = ({ target }: KeyboardEvent): boolean =>
    presentation.blank ||
    (!!presenting && target instanceof Element && target.matches('[type=range]'));

  // SvelteKit resets the focus once it has shown the page.
  afterNavigate(() => player?.focus());

  onMount(() => {
    if (settings.autoplay) playback.resume();
    return () => playback.stop();
  });
</script>

<PageKeys lettersAnywhere={presenting !== undefined} {hearsFirst} onpress={press} />

<Shell
  {words}
  theme={settings.theme}
  page="watch"
  {settings}
  title={words.site.title}
  onlanguage={(lang) => playback.choose({ lang })}
  bare={presenting !== undefined}
>
  {#snippet fields()}
    <Disks {playback} />
    <Depth {playback} />
  {/snippet}
  {#snippet actions()}
    <button onclick={() => (dialog = 'options')}>{words.site.options.title}</button>
    <button onclick={share}>{words.site.share.title}</button>
    <button onclick={present}>{words.present.open}</button>
  {/snippet}

  <div class={presenting ? 'projector' : 'screen'} style:--bar-height="{barHeight}px">
    <Player bind:this={player} {playback} {presenting} ownsPage />
  </div>
  {#if presenting}<PresentBar
      {playback}
      {presentation}
      bind:height={barHeight}
      onpress={() => player?.focus()}
    />{/if}

  {#if dialog === 'options'}<Options {playback} onclose={closeDialog} />{/if}
  {#if dialog === 'share'}<Share {playback} onclose={closeDialog} />{/if}
</Shell>

<style>
  /* The bar's room stays free while it is hidden, so that nothing moves when it shows. */
  .projector {
    --player-padding: 0.6em 0.6em var(--bar-height);
    height: 100dvh;
  }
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
