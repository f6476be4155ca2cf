<script lang="ts">
  import type { Peg, Task, Transfer } from '$lib/hanoi/tower';
  import { boardFor, type Point } from '$lib/hanoi/board/layout';
  import type { Size } from '$lib/ui/size';
  import { least } from 'd3';
  import { on } from 'svelte/events';
  import type { ExerciseContext } from '../context';
  import SizedPegs from './SizedPegs.svelte';
  import type { DiskMover } from './mover.svelte';

  interface Props {
    context: ExerciseContext;
    mover: DiskMover;
    /** Gives the pegs their roles. */
    task?: Task;
    marked?: Transfer;
    /** The disks that the feedback speaks of. */
    named?: readonly number[];
  }

  let { context, mover, task, marked, named }: Props = $props();
  const { words, settings } = $derived(context);
  const names = $derived(settings.pegs);
  let size = $state.raw<Size>();
  const layout = $derived(size && boardFor(size, settings.disks, names));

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
    least([...names.keys()], (peg) => Math.abs((layout?.pegX(peg) ?? 0) - x)) ?? 0;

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
      if (mover.held?.from !== pegAt(press.point)) mover.take(pegAt(press.point), press.disk);
    }
    if (press.dragging) mover.dragTo({ x, y: y + 10 });
  }

  function up(event: Pointing): void {
    if (!event.isPrimary) return;
    if (press?.dragging) mover.release(pegAt(pointOf(event)));
    else if (press) mover.touch(pegAt(press.point));
    press = undefined;
  }

  function cancel(): void {
    if (press?.dragging) mover.release();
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
  class="pegs"
  role="presentation"
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={cancel}
  {@attach (element) => on(element, 'touchstart', keepFromScrolling, { passive: false })}
>
  <SizedPegs {context} picture={{ ...mover.picture, task, marked, named }} bind:size />
  {#if layout && size}
    {#each names as name, peg (peg)}
      <button
        aria-label={mover.held ? words.practice.putOn(name) : words.practice.takeFrom(name)}
        aria-keyshortcuts={`${peg + 1}`}
        style:left="{(100 * (layout.pegX(peg) - layout.spacing / 2 + 3)) / size.width}%"
        style:width="{(100 * (layout.spacing - 6)) / size.width}%"
        style:top="{(100 * (layout.floor + 11)) / size.height}%"
        onclick={() => mover.touch(peg)}
      ></button>
    {/each}
  {/if}
</div>

<style>
  .pegs {
    position: relative;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .pegs :global([data-disk]) {
    cursor: grab;
  }
  button {
    position: absolute;
    bottom: 0;
    min-height: 0;
    background: none;
  }
</style>
