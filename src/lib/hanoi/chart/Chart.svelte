<script lang="ts">
  import { chartWordsFor } from './words';
  import type { HanoiWords } from '../words';
  import { exact, powerOfTen } from '$lib/ui/numbers';
  import { line, max, scaleLinear } from 'd3';

  interface Props {
    words: HanoiWords;
    title: string;
    log: boolean;
    /** The number of disks to mark. */
    marked: number;
    /** Values are for 1, 2, 3… disks. */
    series: { title: string; values: bigint[] }[];
  }

  let { words, title, log, marked, series }: Props = $props();
  const say = $derived(chartWordsFor(words.tag));
  let width = $state(300);
  const HEIGHT = 180;

  // Floats only place the points. The exact counts are in the table.
  const heights = $derived(
    series.map(({ values }) => values.map((v) => (log ? Math.log10(Number(v)) : Number(v)))),
  );
  const most = $derived(heights[0]?.length ?? 1);
  const x = $derived(scaleLinear([1, most], [52, width - 12]));
  const y = $derived(
    scaleLinear([0, Math.ceil(Math.max(1, max(heights.flat()) ?? 1))], [HEIGHT - 38, 10]).nice(4),
  );
  const path = $derived(line<number>((_, index) => x(index + 1), y));

  const tickLabel = (tick: number): string =>
    !log ? exact(tick) : tick < 4 ? exact(10 ** tick) : powerOfTen(tick);
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    <span><strong>{title}</strong> {log ? say.logScale : ''}</span>
    {#each series as { title: name }, side (side)}
      <span class="side{side}">
        <svg width="22" height="8" aria-hidden="true"><path d="M0,4H22" /></svg>
        {name}
      </span>
    {/each}
  </figcaption>
  <svg width="100%" height={HEIGHT} role="img" aria-label={say.chart(title, most)}>
    {#each y.ticks(4).filter(Number.isInteger) as tick (tick)}
      <line x1={x(1)} x2={x(most)} y1={y(tick)} y2={y(tick)} />
      <text x={x(1) - 8} y={y(tick) + 5} text-anchor="end">{tickLabel(tick)}</text>
    {/each}
    {#each x.ticks(Math.min(most, 7)).filter(Number.isInteger) as tick (tick)}
      <text x={x(tick)} y={HEIGHT - 20} text-anchor="middle">{tick}</text>
    {/each}
    <text x={(x(1) + x(most)) / 2} y={HEIGHT - 3} text-anchor="middle">{say.axis}</text>
    {#each heights as values, side (side)}
      {const value = $derived(values[marked - 1])}
      <g class="side{side}">
        <path d={path(values)} />
        {#if value !== undefined}<circle cx={x(marked)} cy={y(value)} r={5.5 - 2 * side} />{/if}
      </g>
    {/each}
  </svg>
</figure>

<style>
  figure {
    min-width: 0;
    color: var(--muted);
    font-size: 0.875em;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
  }
  figcaption span:first-child {
    margin-right: auto;
  }
  strong {
    color: var(--text);
  }
  text,
  circle {
    fill: currentColor;
  }
  line {
    stroke: var(--border);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
  }
  .side0 {
    color: var(--accent);
  }
  .side1 {
    color: light-dark(#b04a00, #ffab66);
  }
  .side1 path {
    stroke-dasharray: 6 4;
  }
</style>
