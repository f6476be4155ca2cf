<script lang="ts">
  import { colourOf } from '$lib/ui/colours';
  import type { Size } from '$lib/ui/size';
  import { layOutBits } from './bits-layout';
  import type { PegsProps } from './view';

  let { playback, board, size }: PegsProps & { size: Size } = $props();
  const { moment, run } = $derived(playback);
  const { words } = $derived(board.view);
  const disks = $derived(run.first?.task.n ?? 0);

  const CAPTION_PX = 30;
  const grid = $derived(layOutBits(disks, { ...size, height: size.height - CAPTION_PX }));
  const binary = $derived(moment.effects.toString(2).padStart(disks, '0'));
  const picked = $derived(moment.arrival?.kind === 'effect' ? moment.arrival.step.disk : undefined);
  const caption = $derived(picked ? words.bits.explain(picked) : words.bits.waiting);
</script>

<svg
  viewBox="0 0 {size.width} {size.height}"
  role="img"
  aria-label="{words.bits.title}: {binary}. {caption}"
  data-picture="tree"
>
  {#each grid.cells as { place, x, y, numbered } (place)}
    {const bit = $derived(binary.at(-place))}
    {const { fill, ink } = $derived(colourOf(place))}
    <g
      transform="translate({x} {y})"
      class={{ picked: place === picked, one: bit === '1' }}
      data-bit={place}
    >
      <rect
        x={-grid.width / 2}
        y={-grid.height / 2}
        width={grid.width}
        height={grid.height}
        rx={grid.width / 5}
        {fill}
      />
      <text class="bit" font-size={grid.fontPx} fill={ink}>{bit}</text>
      {#if numbered}
        <text class="note" y={grid.height / 2 + 11}>
          {grid.width > 50 ? words.pegs.disk(place) : place}
        </text>
      {/if}
    </g>
  {/each}
  <text class="caption" x={size.width / 2} y={size.height - CAPTION_PX / 2}>{caption}</text>
</svg>

<style>
  rect {
    stroke: var(--accent);
    stroke-width: 3;
  }
  g:not(.picked) rect {
    fill: var(--surface);
    stroke: var(--border);
    stroke-width: 1;
  }
  g.one:not(.picked) rect {
    fill: var(--soft);
    stroke: var(--line);
  }
  .bit {
    font-weight: 700;
  }
  g:not(.picked) text {
    fill: var(--muted);
  }
  g.one:not(.picked) .bit,
  .caption {
    fill: var(--text);
  }
  .picked .note {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
