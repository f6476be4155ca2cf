<script lang="ts">
  import type { Status } from '../layout/tree';
  import type { TriangleFigure } from './figures';

  let { figure, status }: { figure: TriangleFigure; status: Status } = $props();
</script>

<g data-triangle class={[status, { trusted: figure.trusted }]}>
  <path d={figure.path} />
  {#each figure.lines as line (line.role)}
    {#if line.text}<text class={line.role} y={line.y}>{line.text}</text>{/if}
  {/each}
</g>

<style>
  path {
    fill: var(--shade);
    stroke: var(--line);
    stroke-width: 1.25;
    stroke-linejoin: round;
  }
  .future path {
    fill: transparent;
    stroke-dasharray: 4 3;
  }
  .trusted path {
    stroke: var(--accent);
  }
  .trusted:not(.future) path {
    fill: var(--soft);
  }
  .current path {
    stroke-width: 3;
  }
  text {
    fill: var(--muted);
  }
  .title,
  .current .count {
    fill: var(--accent);
    font-weight: 600;
  }
</style>
