<script lang="ts">
  import { chartWordsFor } from './words';
  import { taskOf, type SolverSettings } from '../settings';
  import type { HanoiWords } from '../words';
  import { storyOf } from '../player/narrate';
  import { exact } from '$lib/ui/numbers';
  import { range } from 'd3';
  import Chart from './Chart.svelte';
  import { MEASURES, type Measure } from './measures';

  interface Props {
    words: HanoiWords;
    sides: SolverSettings[];
    measures?: readonly Measure[];
    /** A straight scale, even for counts that double. */
    linear?: boolean;
  }

  let { words, sides, measures = MEASURES, linear = false }: Props = $props();
  const say = $derived(chartWordsFor(words.tag));

  const disks = $derived(sides[0]?.disks ?? 0);
  const counts = $derived(range(1, Math.max(disks, 10) + 1));
  const series = $derived(
    sides.map((settings) => ({
      title: storyOf(words, settings.solver).title,
      sizes: counts.map((n) => {
        const { effects, ...others } = settings.solver.solve({ ...taskOf(settings), n }).size;
        return { moves: effects, ...others };
      }),
    })),
  );
</script>

<div class="growth">
  <div class="charts">
    {#each measures as measure (measure)}
      <Chart
        {words}
        title={say.measures[measure]}
        log={!linear && measure !== 'depth'}
        marked={disks}
        series={series.map(({ title, sizes }) => ({
          title,
          values: sizes.map((size) => BigInt(size[measure])),
        }))}
      />
    {/each}
  </div>
  {#if sides[0]?.caption}<p>{sides[0].caption}</p>{/if}
  <details>
    <summary>{say.table}</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="table" role="group" aria-label={say.table} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">{words.controls.disks}</th>
            {#each measures as measure (measure)}
              {#each series as { title }, side (side)}<th scope="col">
                  {say.measures[measure]}: {title}
                </th>{/each}
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each counts as n, index (n)}
            <tr>
              <th scope="row">{n}</th>
              {#each measures as measure (measure)}
                {#each series as { sizes }, side (side)}<td>
                    {exact(sizes[index]?.[measure] ?? 0)}
                  </td>{/each}
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </details>
</div>

<style>
  .growth {
    padding: 0.6em 1em;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.5em 2em;
  }
  p {
    color: var(--muted);
    text-align: center;
  }
  details {
    font-size: 0.875em;
  }
  summary {
    width: fit-content;
    padding: 0.25em 0;
    color: var(--muted);
    cursor: pointer;
  }
  .table {
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  th,
  td {
    padding: 0.2em 0.6em;
    border-bottom: 1px solid var(--shade);
  }
</style>
