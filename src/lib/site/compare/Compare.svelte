<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import Growth from '$lib/hanoi/chart/Growth.svelte';
  import Disks from '$lib/hanoi/player/Disks.svelte';
  import GoToMoveDialog from '$lib/player/controls/GoToMoveDialog.svelte';
  import KeysHelp from '$lib/player/controls/KeysHelp.svelte';
  import Speed from '$lib/player/controls/Speed.svelte';
  import { isIdle } from '$lib/player/focus';
  import { pressKey, STEPPING_KEYS, type Overlays } from '$lib/player/keys';
  import Problems from '$lib/player/panels/Problems.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { onDestroy } from 'svelte';
  import { Address, openingQuery } from '../address';
  import { preferredLanguage } from '../language';
  import PageKeys from '../PageKeys.svelte';
  import Shell from '../Shell.svelte';
  import { Race } from './race.svelte';
  import Side from './Side.svelte';
  import { withSiteWords } from '../words';
  import { compareWordsFor } from './words';

  const address = new Address(() => race.written);
  const race: Race = new Race(openingQuery(), preferredLanguage(), () => address.changed());
  const { settings } = $derived(race);
  const words = $derived(withSiteWords(race.words));
  const { controls } = $derived(words);
  const action = $derived(race.playing ? 'pause' : race.finished ? 'replay' : 'play');

  let root = $state<HTMLElement>();
  let dialog = $state<'keys' | 'move'>();
  const overlays: Overlays = {
    showKeys: () => (dialog = 'keys'),
    askForMove: () => (dialog = 'move'),
  };

  function press(event: KeyboardEvent): void {
    // The keyboard's only way to scroll the table of numbers.
    const inTable = event.target instanceof Element && event.target.matches('details [tabindex]');
    if (inTable && !isIdle(event) && event.key.startsWith('Arrow')) return;
    pressKey(event, STEPPING_KEYS, race, overlays);
  }

  // SvelteKit resets the focus once it has shown the page.
  afterNavigate(() => root?.focus({ preventScroll: true }));
  onDestroy(() => race.stop());
</script>

<PageKeys onpress={press} />

<Shell
  {words}
  theme={settings.theme}
  page="compare"
  onlanguage={(lang) => race.choose({ lang })}
  {settings}
  title="{compareWordsFor(words.tag).title} · {words.site.name}"
>
  {#snippet fields()}<Disks playback={race} />{/snippet}

  <div class="compare" bind:this={root} tabindex="-1">
    <div class="race">
      <Problems playback={race.sides[0]} />
      <div class="sides">
        {#each race.sides as side, index (side)}
          <Side playback={side} {index} onsolver={(solver) => race.chooseSolver(index, solver)} />
        {/each}
      </div>
      <div class="controls" role="group" aria-label={words.panels.controls}>
        <button onclick={() => race.restart()}>{controls.restart}</button>
        <button aria-disabled={race.moves === 0n} onclick={() => race.back()}>
          <Icon name="back" />{controls.back}
        </button>
        <button class="primary" onclick={() => race.toggle()}>
          <Icon name={action} />{controls[action]}
        </button>
        <button aria-disabled={race.finished} onclick={() => race.step()}>
          {controls.step}<Icon name="step" />
        </button>
        <Speed playback={race} />
      </div>
    </div>
    <Growth {words} sides={race.sides.map((side) => side.settings)} />
  </div>

  {#if dialog === 'keys'}
    <KeysHelp {words} scopes={{ player: STEPPING_KEYS }} onclose={() => (dialog = undefined)} />
  {:else if dialog === 'move'}
    <GoToMoveDialog
      {words}
      total={race.totalMoves}
      ongo={(move) => race.seek(move)}
      onclose={() => (dialog = undefined)}
    />
  {/if}
</Shell>

<style>
  .compare {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3em;
    max-width: 100em;
    margin: auto;
    padding: 0.1em min(1.25em, 2vw) 0.8em;
    outline: none;
  }
  .race {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 0.75em;
  }
  /* In view even where the sides do not fit. */
  .controls {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em 0.5em;
    padding: 0.4em 0;
    background: var(--background);
    font-size: 0.9375em;
  }
  button {
    width: min(6.4em, 22%);
    min-height: 2.5em;
    padding: 0;
  }
  /* On a phone the sides and the controls share one screen, and the charts wait below it. */
  @media (width < 40rem) or (height < 30rem) {
    .race {
      --pegs-height: 10.5em;
      min-height: calc(100dvh - var(--header-height) - 0.1em);
      gap: 0;
    }
    .controls {
      font-size: 0.875em;
    }
  }
  @media (width < 40rem) and (height >= 30rem) {
    .sides {
      grid-template-columns: 100%;
      gap: 0.4em;
    }
  }
</style>
