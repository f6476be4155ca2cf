<script lang="ts">
  import { exact } from '../numbers';
  import type { UiWords } from '../words';
  import Chart from './Chart.svelte';
  import type { ChartData } from './data';

  interface Props {
    words: UiWords;
    charts: readonly ChartData[];
    sizes: readonly number[];
    /** What a size is called: under the charts, and at the head of the table. */
    axis: string;
    column?: string;
    /** The size to mark. Without one, each is. */
    marked?: number;
    caption?: string;
  }

  let { words, charts, sizes, axis, column = axis, marked, caption }: Props = $props();

  const columns = $derived(
    charts.flatMap(({ title, series }) =>
      series.map((one) => ({ ...one, title: `${title}: ${one.title}` })),
    ),
  );
</script>

<div class="growth">
  <div class="charts">
    {#each charts as chart (chart.title)}<Chart {words} {...chart} {axis} {sizes} {marked} />{/each}
  </div>
  {#if caption}<p>{caption}</p>{/if}
  <details>
    <summary>{words.chart.table}</summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="table" role="group" aria-label={words.chart.table} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">{column}</th>
            {#each columns as { title }, index (index)}<th scope="col">{title}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each sizes as size, row (size)}
            <tr>
              <th scope="row">{size}</th>
              {#each columns as { values }, index (index)}
                {const value = $derived(values[row] ?? undefined)}
                <td>{value === undefined ? '' : exact(value)}</td>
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
