<script lang="ts">
  import { CAPTION_DROP, MOVE_HEIGHT, type Status } from '../layout/tree';
  import type { MoveFigure } from './figures';

  let { figure, status }: { figure: MoveFigure; status: Status } = $props();
</script>

<rect
  class={status}
  x={-figure.width / 2}
  y={-MOVE_HEIGHT / 2}
  width={figure.width}
  height={MOVE_HEIGHT}
  rx={MOVE_HEIGHT / 2}
  fill={figure.fill}
/>
<text class="disk {status}" fill={figure.ink}>{figure.disk || '?'}</text>
<text class="route {status}" y={CAPTION_DROP}>{figure.caption}</text>

<style>
  rect {
    stroke: var(--outline);
  }
  rect.current {
    stroke: var(--accent);
    stroke-width: 3;
  }
  rect.future {
    fill-opacity: 0.14;
    stroke-dasharray: 3 3;
  }
  .disk {
    font-weight: 700;
  }
  .future.disk {
    fill: var(--text);
  }
  .route {
    fill: var(--muted);
  }
  .current.route {
    fill: var(--accent);
    font-weight: 700;
  }
</style>
