<script lang="ts">
  import { colourOf } from '$lib/ui/colours';
  import { initialsOf } from '$lib/hanoi/board/initials';
  import type { StoryState } from './story-states';

  interface Props {
    state: StoryState;
    names: readonly string[];
    /** The smaller of two disks stands for a tower of n−1. */
    general: boolean;
  }

  let { state, names, general }: Props = $props();
  const [WIDTH, FLOOR, TOP, BLOCK_HEIGHT] = [156, 92, 26, 42];
  const count = $derived(state.pegs.flat().length);
  const spacing = $derived(WIDTH / names.length);
  const height = $derived(general ? 15 : Math.min(15, 60 / count));
  const x = (peg: number): number => (peg + 0.5) * spacing;
  const widthOf = (disk: number): number => (spacing - 4) * (0.3 + (0.7 * disk) / count);
</script>

<svg viewBox="0 0 {WIDTH} 114" aria-hidden="true">
  {#each initialsOf(names) as initial, peg (peg)}
    <path class="peg" d="M{x(peg)},{FLOOR}V{TOP}" />
    <text class="name" x={x(peg)} y={FLOOR + 14}>{initial}</text>
  {/each}
  <rect class="floor" x="1" y={FLOOR} width={WIDTH - 2} height="4" rx="2" />
  {#if state.moved}
    {const [from, to] = $derived([x(state.moved.from), x(state.moved.to)])}
    {const way = $derived(Math.sign(to - from))}
    <path
      class="arrow"
      d="M{from},{TOP - 5}Q{(from + to) / 2},-10 {to},{TOP - 5}m{-8 * way},-1.5l{8 *
        way},1.5l{-3.5 * way},-7.5"
    />
  {/if}
  {#each state.pegs as disks, peg (peg)}
    {#each disks as disk, level (disk)}
      {const floor = $derived(state.floored && disk === count)}
      {const { fill, ink } = $derived(colourOf(general ? 3 : disk))}
      <g transform="translate({x(peg)} {FLOOR - level * height})">
        {#if general && disk === 1}
          <path class="block" d="M-22,-1H22L12,{-BLOCK_HEIGHT}H-12Z" />
          <text class="count" y="-13">n−1</text>
        {:else}
          <rect
            class={{ floor }}
            x={-widthOf(disk) / 2}
            y={-height}
            width={widthOf(disk)}
            height={height - 1}
            rx={height / 2}
            {fill}
          />
          {#if height >= 14}
            <text class={{ name: floor }} y={-height / 2 - 0.5} fill={ink}>
              {general ? 'n' : disk}
            </text>
          {/if}
        {/if}
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 13em;
    margin: auto;
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  text {
    dominant-baseline: central;
  }
  .name {
    fill: var(--text);
  }
  .peg {
    stroke: var(--line);
    stroke-width: 3;
  }
  rect {
    stroke: var(--outline);
    stroke-width: 0.75;
  }
  .floor {
    fill: var(--floor);
  }
  .arrow,
  .block {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.75;
    stroke-linejoin: round;
  }
  .block {
    fill: var(--soft);
  }
  .count {
    fill: var(--accent);
  }
</style>
