<script lang="ts">
  import { extent, line, max, scaleLinear } from 'd3';
  import { exact, powerOfTen } from '../numbers';
  import type { UiWords } from '../words';
  import type { ChartData } from './data';

  interface Props extends ChartData {
    words: UiWords;
    axis: string;
    sizes: readonly number[];
    marked: number | undefined;
  }

  let { words, title, description, log, series, axis, sizes, marked }: Props = $props();

  let width = $state(300);
  const HEIGHT = 180;
  const MOST_DOTS = 30;

  // Floats only place the points. The exact counts are in the table.
  const points = $derived(
    series.map(({ values }) =>
      sizes.flatMap((size, index): [number, number][] => {
        const value = Number(values[index] ?? NaN);
        return isNaN(value) ? [] : [[size, log ? Math.log10(Math.max(value, 1)) : value]];
      }),
    ),
  );
  const [least = 1, most = 1] = $derived(extent(sizes));
  const x = $derived(scaleLinear([least, most], [52, width - Math.max(12, 5 * `${most}`.length)]));
  const highest = $derived(max(points.flat(), ([, height]) => height) ?? 1);
  const y = $derived(scaleLinear([0, Math.ceil(Math.max(1, highest))], [HEIGHT - 38, 10]).nice(4));
  const path = $derived(
    line(
      ([size]) => x(size),
      ([, height]) => y(height),
    ),
  );
  const hasDot = (size: number): boolean =>
    marked === undefined ? sizes.length <= MOST_DOTS : size === marked;
  const tickLabel = (tick: number): string =>
    !log ? exact(tick) : tick < 4 ? exact(10 ** tick) : powerOfTen(tick);
</script>

<figure bind:clientWidth={width}>
  <figcaption>
    <span><strong>{title}</strong> {log ? words.chart.logScale : ''}</span>
    {#each series as { title: name }, side (side)}
      <span class="side{side}">
        <svg width="22" height="8" aria-hidden="true"><path d="M0,4H22" /></svg>
        {name}
      </span>
    {/each}
  </figcaption>
  <svg width="100%" height={HEIGHT} role="img" aria-label={description}>
    {#each y.ticks(4).filter(Number.isInteger) as tick (tick)}
      <line x1={x(least)} x2={x(most)} y1={y(tick)} y2={y(tick)} />
      <text x={x(least) - 8} y={y(tick) + 5} text-anchor="end">{tickLabel(tick)}</text>
    {/each}
    {#each x.ticks(Math.min(most - least + 1, 7)).filter(Number.isInteger) as tick (tick)}
      <text x={x(tick)} y={HEIGHT - 20} text-anchor="middle">{tick}</text>
    {/each}
    <text x={(x(least) + x(most)) / 2} y={HEIGHT - 3} text-anchor="middle">{axis}</text>
    {#each points as own, side (side)}
      <g class="side{side}">
        <path d={path(own)} />
        {#each own.filter(([size]) => hasDot(size)) as [size, height] (size)}
          <circle cx={x(size)} cy={y(height)} r={(marked === undefined ? 4.5 : 5.5) - 2 * side} />
        {/each}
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
