<script lang="ts">
  import { carries, roleOf, transferOfTask } from '../tower';
  import type { HanoiWords } from '../words';
  import { colourOf } from '$lib/ui/colours';
  import { calloutsFor } from './callouts';
  import { archOf, archTipOf, boardFor, diskBoxes, NAME_PX, NUMBERED_HEIGHT } from './layout';
  import type { Size } from '$lib/ui/size';
  import { namesThatFit } from './initials';
  import { keepingUnchanged } from '$lib/player/unchanged';
  import Callouts from './Callouts.svelte';
  import { looksOf, type DiskLook } from './disk-look';
  import Outline from './Outline.svelte';
  import PegName from './PegName.svelte';
  import type { PegsPicture } from './picture';

  interface Props {
    words: HanoiWords;
    names: readonly string[];
    picture: PegsPicture;
    size: Size;
  }

  let { words, names, picture, size }: Props = $props();
  const { pegs, task, load, progress, hand, marked, named = [] } = $derived(picture);
  const count = $derived(pegs.reduce((total, disks) => total + disks.length, 0));
  const board = $derived(boardFor(size, count, names));
  const labels = $derived(namesThatFit(names, board.spacing - 6, NAME_PX));

  const roles = $derived(
    names.map((_, peg) => {
      const role = task && roleOf(peg, task);
      return role && words.pegs.roles[role];
    }),
  );

  const boxes = $derived(
    diskBoxes(board, pegs, progress === undefined ? undefined : load, progress, hand),
  );
  const unchanged = keepingUnchanged<DiskLook>(({ disk }) => disk);
  const inPlay = $derived(task && transferOfTask(task));
  const looks = $derived(looksOf(boxes, { inPlay, load, marked }));
  const disks = $derived(unchanged(looks.disks));

  const label = $derived.by(() => {
    if (!load) return '';
    if (load.refused) return words.pegs.refused;
    if (load.bundle !== undefined) return words.pegs.bundle(load.bundle);
    const unnumbered = board.diskHeight(load.largest) < NUMBERED_HEIGHT;
    return unnumbered && load.smallest === load.largest ? words.pegs.disk(load.largest) : '';
  });
  const callouts = $derived.by(() => {
    // A call's sentences speak of its largest disk, which has a label of its own while it moves.
    const own = inPlay && !(load && carries(load, inPlay.largest)) ? [inPlay.largest] : [];
    return calloutsFor(board, boxes, [...named, ...own]);
  });
  const description = $derived(
    names.map((name, peg) => words.pegs.describe(name, roles[peg], pegs[peg] ?? [])).join(' '),
  );
  const floorWidth = $derived(board.spacing * names.length);
  const pegWidth = $derived(Math.min(8, board.diskWidth(1) / 4));
</script>

<svg
  viewBox="0 0 {size.width} {size.height}"
  role="img"
  aria-label={description}
  data-picture="pegs"
  class={{ fading: count <= 8 }}
>
  {#each names as name, peg (peg)}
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
      name={labels[peg] ?? name}
      role={roles[peg]}
      x={board.pegX(peg)}
      y={board.floor + 25}
      room={board.spacing - 6}
      twoLines={board.twoLines}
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

  {#if load}
    {#if load.from !== load.to}
      <path class={['arch', { refused: load.refused }]} d={archOf(board, load)} />
      {#if !load.refused}<path class="tip" d={archTipOf(board, load)} />{/if}
    {/if}
    <Outline
      {board}
      boxes={boxes.filter(({ disk }) => carries(load, disk))}
      bundled={load.bundle !== undefined || load.smallest < load.largest}
      refused={load.refused ?? false}
      {label}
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
  <Callouts {callouts} />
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
  .tip {
    fill: var(--accent);
  }
  .arch.refused {
    stroke: var(--wrong);
  }
</style>
