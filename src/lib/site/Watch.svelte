<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import type { Language } from '$lib/hanoi/listings/listing';
  import Depth from '$lib/player/controls/Depth.svelte';
  import Disks from '$lib/hanoi/player/Disks.svelte';

  import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import { queryOf } from '$lib/settings/write';
  import { writeSettings } from '$lib/hanoi/settings';
  import { CODE_LANGUAGE_KEY, recall, remember } from '$lib/ui/storage';
  import { onMount } from 'svelte';
  import { Address, openingSettings, siteFolder } from './address';
  import { keepingLanguage, preferredLanguage } from './language';
  import Options from './Options.svelte';
  import PageKeys from './PageKeys.svelte';
  import { Presentation } from './present/presentation.svelte';
  import Presenter from './present/Presenter.svelte';
  import Share from './share/Share.svelte';
  import Shell from './Shell.svelte';
  import { firstStep } from './welcome/first-steps';
  import Invitation from './welcome/Invitation.svelte';
  import { withSiteWords } from './words';

  const DISMISSED_KEY = 'towerstep:welcomed:1';

  const opening = openingSettings();
  // A link to a run shows that run, as its sender saw it.
  let isWelcoming = $state(
    !recall('localStorage', DISMISSED_KEY) &&
      Object.entries(opening).every(([name, value]) => name === 'lang' || value === undefined),
  );

  const address = new Address(() => writeSettings(playback.view));
  const playback: SolverPlayback = new SolverPlayback(opening, {
    lang: preferredLanguage(),
    onchange: () => address.changed(),
    onedit: openProgram,
    reword: (usual) =>
      isWelcoming && !presenting ? firstStep(usual, playback, words.site.welcome) : usual,
  });
  const { settings } = $derived(playback);
  const words = $derived(withSiteWords(playback.words));

  let player = $state<Player>();
  let dialog = $state<'options' | 'share'>();
  const presentation = new Presentation();
  const presenting = $derived(presentation.panels);

  function share(): void {
    // What is shared is a moment, not a disk in mid-air.
    playback.stop();
    dialog = 'share';
  }

  async function openProgram(language: Language, source: string): Promise<void> {
    if (language === 'pseudocode') return;
    // Only now, so that this page does not carry it.
    const { fragmentOf } = await import('$lib/workbench/work');
    const fragment = fragmentOf({ language, source, input: '' });
    location.assign(`${siteFolder()}code/${queryOf(keepingLanguage(words))}${fragment}`);
  }

  function dismiss(): void {
    isWelcoming = false;
    remember('localStorage', DISMISSED_KEY, 'yes');
    player?.focus();
  }

  function closeDialog(): void {
    dialog = undefined;
    player?.focus();
  }

  // SvelteKit resets the focus once it has shown the page.
  afterNavigate(() => player?.focus());
  // The player is a new one after presenting.
  $effect(() => player?.focus());

  // The course goes on in a language that is picked here, but not in one that a link has brought.
  let { code } = playback.settings;
  $effect(() => {
    if (settings.code === code) return;
    code = settings.code;
    if (code !== 'pseudocode') remember('localStorage', CODE_LANGUAGE_KEY, code);
  });

  onMount(() => {
    if (settings.autoplay) playback.resume();
    return () => playback.stop();
  });
</script>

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
    <button onclick={() => presentation.start(playback)}>{words.present.open}</button>
  {/snippet}

  {#if presenting}
    <Presenter {playback} {presentation} />
  {:else}
    <PageKeys onpress={(event) => player?.press(event)} />
    <div class={{ isWelcoming }}>
      {#if isWelcoming}<Invitation {words} ondismiss={dismiss} />{/if}
      <div class="screen"><Player bind:this={player} {playback} ownsPage /></div>
    </div>
  {/if}
  {#if dialog === 'options'}<Options {playback} onclose={closeDialog} />{/if}
  {#if dialog === 'share'}
    <Share
      {words}
      subject={{ playback, title: words.name, fileName: `hanoi-${settings.disks}` }}
      onclose={closeDialog}
    />
  {/if}
</Shell>

<style>
  .isWelcoming {
    --invitation-height: 2.9rem;
  }
  @media (width < 720px) {
    .isWelcoming {
      --invitation-height: 3.9rem;
    }
  }
  .screen {
    --player-padding: 0.1em 1.25em 0.8em;
    height: max(100dvh - var(--header-height) - var(--invitation-height, 0px), 20rem);
  }
  /* On a phone the code and the stack wait below the fold, with their tabs in view. */
  @media (width < 720px) and (height >= 480px) {
    .screen {
      --player-padding: 0.1em 0.45em 0.5em;
      height: max(100dvh - var(--header-height) + 14.9rem, 47rem);
    }
    /* The tabs give way to the invitation. */
    .isWelcoming .screen {
      height: max(100dvh - var(--header-height) + 12.7rem, 47rem);
    }
  }
</style>
