<script lang="ts">
  import type { Task, Transfer } from '$lib/hanoi/tower';
  import { boardFor, type Point, type Size } from '$lib/player/layout/pegs';
  import PegsDrawing from '$lib/player/pegs/PegsDrawing.svelte';
  import type { Peg } from '$lib/trace/run';
  import { least } from 'd3';
  import type { Brief } from '../brief';
  import Canvas from '../stage/Canvas.svelte';
  import type { Hand } from './hand.svelte';

  interface Props {
    brief: Brief;
    hand: Hand;
    /** Gives the pegs their roles. */
    task?: Task;
    marked?: Transfer;
  }

  let { brief, hand, task, marked }: Props = $props();
  const { words, settings } = $derived(brief);
  const names = $derived(settings.pegs);
  let size = $state.raw<Size>();
  const board = $derived(size && boardFor(size, settings.disks, names));

  /** A press that moves less than this is a tap. */
  const DRAG_PX = 8;
  let press: { point: Point; disk: number | undefined; dragging: boolean } | undefined;
  type Pointing = PointerEvent & { currentTarget: HTMLElement };

  function pointOf({ clientX, clientY, currentTarget }: Pointing): Point {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = width / (size?.width ?? width);
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  const pegAt = ({ x }: Point): Peg =>
    least([...names.keys()], (peg) => Math.abs((board?.pegX(peg) ?? 0) - x)) ?? 0;

  function down(event: Pointing): void {
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    if (event.target.closest('button')) return;
    const disk = event.target.closest<SVGElement>('[data-disk]')?.dataset.disk;
    press = { point: pointOf(event), disk: disk ? Number(disk) : undefined, dragging: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: Pointing): void {
    if (!press) return;
    const { x, y } = pointOf(event);
    if (!press.dragging && Math.hypot(x - press.point.x, y - press.point.y) > DRAG_PX) {
      press.dragging = true;
      if (hand.held?.from !== pegAt(press.point)) hand.take(pegAt(press.point), press.disk);
    }
    if (press.dragging) hand.dragTo({ x, y: y + 10 });
  }

  function up(event: Pointing): void {
    if (press?.dragging) hand.release(pegAt(pointOf(event)));
    else if (press) hand.touch(pegAt(press.point));
    press = undefined;
  }

  function cancel(): void {
    if (press?.dragging) hand.release();
    press = undefined;
  }
</script>

<div
  class="board"
  role="presentation"
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={cancel}
>
  <Canvas bind:size>
    {#if size}<PegsDrawing
        {words}
        {names}
        picture={{ ...hand.picture, task, marked }}
        {size}
      />{/if}
  </Canvas>
  {#if board && size}
    {#each names as name, peg (peg)}
      <button
        aria-label={hand.held ? words.practice.putOn(name) : words.practice.takeFrom(name)}
        aria-keyshortcuts={`${peg + 1}`}
        style:left="{(100 * (board.pegX(peg) - board.spacing / 2 + 3)) / size.width}%"
        style:width="{(100 * (board.spacing - 6)) / size.width}%"
        style:top="{(100 * (board.floor + 11)) / size.height}%"
        onclick={() => hand.touch(peg)}
      ></button>
    {/each}
  {/if}
</div>

<style>
  /* The page still scrolls under a finger, except on a disk. */
  .board {
    position: relative;
    cursor: pointer;
    touch-action: pan-y;
  }
  .board :global([data-disk]) {
    cursor: grab;
    touch-action: none;
  }
  button {
    position: absolute;
    bottom: 0;
    min-height: 0;
    background: none;
  }
</style>
