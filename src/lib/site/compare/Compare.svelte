<script lang="ts">
  import Growth from '$lib/player/chart/Growth.svelte';
  import Disks from '$lib/player/controls/Disks.svelte';
  import Speed from '$lib/player/controls/Speed.svelte';
  import Icon from '$lib/player/ui/Icon.svelte';
  import { writtenIn } from '$lib/settings/read';
  import { onDestroy } from 'svelte';
  import { Address, openingQuery } from '../address';
  import { preferredLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { Race } from './race.svelte';
  import Side from './Side.svelte';

  const query = openingQuery();
  const address = new Address(() => race.written);
  const race: Race = new Race(
    writtenIn(query),
    query.get('versus') ?? 'shuttle',
    preferredLanguage(),
    () => address.changed(),
  );
  const { words, settings } = $derived(race.sides[0]);
  const { controls } = $derived(words);
  const action = $derived(race.playing ? 'pause' : race.finished ? 'replay' : 'play');

  /** Both sides take what the left one shows. */
  const both = $derived({ words, settings, choose: race.choose.bind(race) });

  onDestroy(() => race.sides.forEach((side) => side.stop()));
</script>

<svelte:window onpagehide={() => address.leaving()} />

<Shell
  {words}
  theme={settings.theme}
  page="compare"
  onlanguage={(lang) => race.choose({ lang })}
  disks={settings.disks}
  title="{words.site.compare.title} · {words.site.name}"
>
  {#snippet fields()}<Disks playback={both} />{/snippet}

  <div class="compare">
    <div class="sides">
      {#each race.sides as side, index (side)}
        <Side playback={side} {index} onsolver={(solver) => race.chooseSolver(side, solver)} />
      {/each}
    </div>
    <div class="controls" role="group" aria-label={words.panels.controls}>
      <button onclick={() => race.seek(0n)}>{controls.restart}</button>
      <button aria-disabled={race.moves === 0n} onclick={() => race.seek(race.moves - 1n)}>
        <Icon name="back" />{controls.back}
      </button>
      <button class="primary" onclick={() => race.toggle()}>
        <Icon name={action} />{controls[action]}
      </button>
      <button aria-disabled={race.finished} onclick={() => race.seek(race.moves + 1n)}>
        {controls.step}<Icon name="step" />
      </button>
      <Speed playback={both} />
    </div>
    <Growth {words} sides={race.sides.map((side) => side.settings)} />
  </div>
</Shell>

<style>
  .compare {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    max-width: 100em;
    margin: auto;
    padding: 0.1em min(1.25em, 2vw) 0.8em;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: 0.75em;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    font-size: 0.9375em;
  }
  button {
    width: min(6.4em, 22%);
    min-height: 2.5em;
    padding: 0;
  }
</style>
