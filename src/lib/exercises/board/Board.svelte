<script lang="ts">
  import type { Peg, Task, Transfer } from '$lib/hanoi/tower';
  import { boardFor, type Point } from '$lib/hanoi/board/layout';
  import type { Size } from '$lib/ui/size';
  import PegsDrawing from '$lib/hanoi/board/PegsDrawing.svelte';
  import { least } from 'd3';
  import { on } from 'svelte/events';
  import type { Brief } from '../brief';
  import Canvas from '../stage/Canvas.svelte';
  import type { Hand } from './hand.svelte';

  interface Props {
    brief: Brief;
    hand: Hand;
    /** Gives the pegs their roles. */
    task?: Task;
    marked?: Transfer;
    /** The disks that the feedback speaks of. */
    named?: readonly number[];
  }

  let { brief, hand, task, marked, named }: Props = $props();
  const { words, settings } = $derived(brief);
  const names = $derived(settings.pegs);
  let size = $state.raw<Size>();
  const board = $derived(size && boardFor(size, settings.disks, names));

  /** A press that moves less than this is a tap. */
  const DRAG_PX = 8;
  /** A finger is wider than a disk is thick, so one this near a disk is taken to be on it. */
  const FINGER_PX = 8;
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
    if (event.button !== 0 || !event.isPrimary || !(event.target instanceof Element)) return;
    if (event.target.closest('button')) return;
    const disk = event.target.closest<SVGElement>('[data-disk]')?.dataset.disk;
    press = { point: pointOf(event), disk: disk ? Number(disk) : undefined, dragging: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function move(event: Pointing): void {
    if (!press || !event.isPrimary) return;
    const { x, y } = pointOf(event);
    if (!press.dragging && Math.hypot(x - press.point.x, y - press.point.y) > DRAG_PX) {
      press.dragging = true;
      if (hand.held?.from !== pegAt(press.point)) hand.take(pegAt(press.point), press.disk);
    }
    if (press.dragging) hand.dragTo({ x, y: y + 10 });
  }

  function up(event: Pointing): void {
    if (!event.isPrimary) return;
    if (press?.dragging) hand.release(pegAt(pointOf(event)));
    else if (press) hand.touch(pegAt(press.point));
    press = undefined;
  }

  function cancel(): void {
    if (press?.dragging) hand.release();
    press = undefined;
  }

  /** A drag that starts on a disk must not scroll. `touch-action` cannot say so for part of an SVG. */
  function keepFromScrolling(event: TouchEvent & { currentTarget: HTMLElement }): void {
    const [finger] = event.changedTouches;
    if (!finger || (event.target instanceof Element && event.target.closest('button'))) return;
    const { clientX: x, clientY: y } = finger;
    const onDisk = [...event.currentTarget.querySelectorAll('[data-disk]')].some((disk) => {
      const { left, right, top, bottom } = disk.getBoundingClientRect();
      return Math.max(left - x, x - right, top - y, y - bottom) <= FINGER_PX;
    });
    if (onDisk) event.preventDefault();
  }
</script>

<div
  class="board"
  role="presentation"
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={cancel}
  {@attach (element) => on(element, 'touchstart', keepFromScrolling, { passive: false })}
>
  <Canvas {brief} bind:size>
    {#if size}<PegsDrawing
        {words}
        {names}
        picture={{ ...hand.picture, task, marked, named }}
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
  .board {
    position: relative;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .board :global([data-disk]) {
    cursor: grab;
  }
  button {
    position: absolute;
    bottom: 0;
    min-height: 0;
    background: none;
  }
</style>
