<script lang="ts">
  import { chartWordsFor } from '$lib/hanoi/chart/words';
  import { resolve } from '$app/paths';
  import PegsPanel from '$lib/hanoi/board/PegsPanel.svelte';
  import type { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { queryOf } from '$lib/settings/write';
  import { writeSettings } from '$lib/hanoi/settings';
  import { exact } from '$lib/ui/numbers';
  import { solverOptions } from '../solver-options';
  import { hasFinished } from './race.svelte';
  import { compareWordsFor } from './words';

  interface Props {
    playback: SolverPlayback;
    index: number;
    onsolver: (name: string) => void;
  }

  let { playback, index, onsolver }: Props = $props();
  const { settings, run, moment, words } = $derived(playback);
  const compare = $derived(compareWordsFor(words.tag));
  const { measures } = $derived(chartWordsFor(words.tag));
  const label = $derived(compare.sides[index] ?? '');
  const query = $derived(
    queryOf(
      Object.fromEntries(
        Object.entries(writeSettings(settings)).filter(
          ([name]) => name !== 'panels' && name !== 'steps',
        ),
      ),
    ),
  );
</script>

<section aria-label={label}>
  <div class="top">
    <Choice
      quiet
      {label}
      value={settings.solver.name}
      options={solverOptions(words)}
      onchoose={onsolver}
    />
    <span role="status">{hasFinished(playback) ? `✓ ${compare.finished}` : ''}</span>
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- resolved, plus a query -->
    <a href="{resolve('/')}{query}" data-sveltekit-reload>{compare.watch}</a>
  </div>
  <p>{playback.story.summary}</p>
  <div class="pegs"><PegsPanel {playback} board={playback.board} scale={1} /></div>
  <dl class={{ long: run.size.effects > 1e9 }}>
    <div>
      <dt>{measures.moves}</dt>
      <dd>{compare.progress(moment.effects, run.size.effects)}</dd>
    </div>
    <div>
      <dt>{measures.calls}</dt>
      <dd>{exact(run.size.calls)}</dd>
    </div>
    <div>
      <dt>{measures.depth}</dt>
      <dd>{run.size.depth}</dd>
    </div>
  </dl>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.4em 1em 0 0.5em;
  }
  .top :global(select) {
    color: var(--text);
    font-size: 1.125em;
    font-weight: 700;
  }
  span {
    margin-right: auto;
    font-weight: 600;
  }
  p {
    padding: 0 1.1em;
  }
  a,
  p,
  span,
  dl {
    font-size: 0.875em;
  }
  .pegs {
    display: flex;
    flex-direction: column;
    flex: 1 0 var(--pegs-height, clamp(10.5em, min(33vh, 30vw), 26em));
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0 1.5em;
    padding: 0.5em 1.1em;
    border-top: 1px solid var(--shade);
  }
  .long {
    grid-template-columns: 100%;
  }
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  /* On a small phone the pegs need the summary's lines more. */
  @media ((width < 40rem) and (height < 48rem)) or (height < 30rem) {
    p {
      display: none;
    }
    .top {
      padding-top: 0.1em;
    }
    dl {
      gap: 0 0.8em;
      padding-block: 0.2em;
    }
    /* Always two lines, so that the pegs do not jump as the count grows. */
    dl:not(.long) div {
      flex-direction: column;
    }
  }
</style>
