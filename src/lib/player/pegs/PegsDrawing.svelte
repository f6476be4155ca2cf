<script lang="ts">
  import { carries, roleOf, transferOf } from '$lib/hanoi/tower';
  import { colourOf } from '../disk-colours';
  import { landed } from '../flight.svelte';
  import { archOf, boardOf, diskBoxes, NUMBERED_HEIGHT, type Size } from '../layout/pegs';
  import { textWidth } from '../layout/text';
  import type { Playback } from '../playback.svelte';
  import { keepingUnchanged } from '../unchanged';
  import { looksOf, type DiskLook } from './disk-look';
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
  const unchanged = keepingUnchanged<DiskLook>();
  const looks = $derived(
    looksOf(boxes, { inPlay, load, marked: selected && transferOf(selected) }),
  );
  const disks = $derived(unchanged(looks.disks));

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
  class={{ fading: settings.disks <= 8 }}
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

  <path class="slivers" d={looks.slivers} />
  {#each disks as look (look.disk)}
    <g data-disk={look.disk} class={look.state} transform={look.transform}>
      <rect
        x={-look.width / 2}
        y={-look.height / 2}
        width={look.width}
        height={look.height}
        rx={Math.min(look.height / 2, 12)}
        fill={colourOf(look.disk).fill}
      />
      {#if look.numbered}<text fill={colourOf(look.disk).ink}>{look.disk}</text>{/if}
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
    stroke: var(--outline);
  }
  rect.floor,
  .floor rect {
    fill: var(--floor);
  }
  .fading g > * {
    transition: fill 200ms;
  }
  text {
    font-weight: 700;
  }
  .floor text {
    fill: var(--text);
  }
  .slivers {
    fill: var(--floor);
  }
  .thin rect {
    stroke-width: 0.3;
  }
  .marked:not(.thin) rect {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .aside rect {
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
