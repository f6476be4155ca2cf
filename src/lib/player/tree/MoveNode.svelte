<script lang="ts">
  import type { Move } from '$lib/trace/run';
  import { colourOf } from '../disk-colours';
  import { firstThatFits, textWidth } from '../layout/text';
  import { CAPTION_DROP, MOVE_HEIGHT, type Status } from '../layout/tree';
  import { routesOf } from './labels';

  interface Props {
    move: Move;
    room: number;
    status: Status;
    pegs: readonly string[];
  }

  let { move, room, status, pegs }: Props = $props();
  const { fill, ink } = $derived(colourOf(move.disk));
  const widest = $derived(Math.min(room - 3, 84));
  const width = $derived(
    Math.min(widest, Math.max(widest * (0.42 + 0.145 * move.disk), textWidth(`${move.disk}`) + 12)),
  );
</script>

<g class={status}>
  <rect
    x={-width / 2}
    y={-MOVE_HEIGHT / 2}
    {width}
    height={MOVE_HEIGHT}
    rx={MOVE_HEIGHT / 2}
    {fill}
  />
  <text class="disk" fill={ink}>{move.disk}</text>
  <text class="route" y={CAPTION_DROP}>{firstThatFits(routesOf(move, pegs), room - 2)}</text>
</g>

<style>
  rect {
    stroke: color-mix(in srgb, var(--text) 50%, transparent);
  }
  .current rect {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .future rect {
    fill-opacity: 0.14;
    stroke-dasharray: 3 3;
  }
  .disk {
    font-weight: 700;
  }
  .future .disk {
    fill: var(--text);
  }
  .route {
    fill: var(--muted);
  }
  .current .route {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
