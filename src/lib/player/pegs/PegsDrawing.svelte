<script lang="ts">
  import { carries, roleOf, transferOf } from '$lib/hanoi/tower';
  import { colourOf } from '../disk-colours';
  import { landed } from '../flight.svelte';
  import { archOf, boardOf, diskBoxes, NUMBERED_HEIGHT, type Size } from '../layout/pegs';
  import { textWidth } from '../layout/text';
  import type { Playback } from '../playback.svelte';
  import Outline from './Outline.svelte';
  import PegName, { NAME_PX } from './PegName.svelte';

  let { playback, size }: { playback: Playback; size: Size } = $props();
  const { words, settings, moment, flight, selected } = $derived(playback);

  /** Long names take a line of their own, above the roles. */
  const twoLines = $derived(
    settings.pegs.some((name) => textWidth(name, NAME_PX) + 76 > size.width / settings.pegs.length),
  );
  const board = $derived(boardOf(size, settings.disks, settings.pegs.length, twoLines ? 60 : 42));

  const current = $derived(moment.stack.at(-1)?.call);
  const inPlay = $derived(current && transferOf(current));
  const roles = $derived(
    settings.pegs.map((_, peg) => {
      const role = current && roleOf(peg, current.task);
      return role && words.pegs.roles[role];
    }),
  );

  const moving = $derived(flight.step ?? landed(moment));
  const load = $derived(moving && transferOf(moving));
  const boxes = $derived(diskBoxes(board, moment.pegs, flight.step && load, flight.progress));
  const marked = $derived(selected && transferOf(selected));

  const description = $derived(
    settings.pegs
      .map((name, peg) => words.pegs.describe(name, roles[peg], moment.pegs[peg] ?? []))
      .join(' '),
  );
  const floorWidth = $derived(board.spacing * settings.pegs.length);
  const pegWidth = $derived(Math.min(8, board.diskWidth(1) / 4));
</script>

<svg
  viewBox="0 0 {size.width} {size.height}"
  role="img"
  aria-label={description}
  data-picture="pegs"
>
  {#each settings.pegs as name, peg (peg)}
    <rect
      class="peg"
      data-peg={name}
      x={board.pegX(peg) - pegWidth / 2}
      y={board.pegTop}
      width={pegWidth}
      height={board.floor - board.pegTop + 4}
      rx={pegWidth / 2}
    />
    <PegName
      {name}
      role={roles[peg]}
      x={board.pegX(peg)}
      y={board.floor + 25}
      room={board.spacing - 6}
      {twoLines}
    />
  {/each}
  <rect
    class="floor"
    x={(size.width - floorWidth) / 2}
    y={board.floor}
    width={floorWidth}
    height="9"
    rx="4.5"
  />

  {#if moving && load}
    <path class="arch" d={archOf(board, load)} />
    <Outline
      {board}
      boxes={boxes.filter(({ disk }) => carries(load, disk))}
      bundled={moving.kind === 'call'}
      label={moving.kind === 'call'
        ? words.pegs.bundle(moving.moves)
        : board.diskHeight(moving.disk) < NUMBERED_HEIGHT
          ? words.pegs.disk(moving.disk)
          : ''}
    />
  {/if}

  {#each boxes as { disk, x, y, width, height } (disk)}
    {const { fill, ink } = $derived(colourOf(disk))}
    {const carried = $derived(load !== undefined && carries(load, disk))}
    {const isMarked = $derived(marked !== undefined && carries(marked, disk))}
    {const isFloor = $derived(
      !carried && !isMarked && inPlay !== undefined && disk > inPlay.largest,
    )}
    {const gap = $derived(Math.min(1.5, height / 8))}
    <g
      data-disk={disk}
      class={{
        floor: isFloor,
        marked: isMarked,
        aside: marked ? !isMarked : inPlay && disk < inPlay.smallest && !carried,
        thin: height < 7,
      }}
      transform="translate({x} {y})"
    >
      <rect
        x={-width / 2}
        y={gap - height / 2}
        {width}
        height={height - gap}
        rx={Math.min(height / 2, 12)}
        {fill}
      />
      {#if height >= NUMBERED_HEIGHT}<text y={gap / 2} fill={ink}>{disk}</text>{/if}
    </g>
  {/each}
</svg>

<style>
  .peg {
    fill: var(--line);
  }
  rect.floor,
  .floor rect,
  g rect {
    stroke: color-mix(in srgb, var(--text) 50%, transparent);
  }
  rect.floor,
  .floor rect {
    fill: var(--floor);
  }
  g rect,
  text {
    transition: fill 200ms;
  }
  text {
    font-weight: 700;
  }
  .floor text {
    fill: var(--text);
  }
  .thin rect {
    stroke-width: 0.3;
  }
  .marked:not(.thin) rect {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .aside:not(.floor) rect {
    fill-opacity: 0.3;
    stroke-dasharray: 3 2;
  }
  .aside text {
    fill: var(--text);
  }
  .arch {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-dasharray: 1 6;
  }
</style>
