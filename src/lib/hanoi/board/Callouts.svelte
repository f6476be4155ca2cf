<script lang="ts">
  import type { Callout } from './callouts';

  let { callouts }: { callouts: readonly Callout[] } = $props();
</script>

{#each callouts as { disk, onDisk, at } (disk)}
  <path d="M{onDisk.x},{onDisk.y}L{at.x - 1},{at.y}" />
  <text x={at.x} y={at.y} data-callout={disk}>{disk}</text>
{/each}

<style>
  path {
    stroke: var(--text);
    stroke-width: 1.25;
    stroke-linecap: round;
  }
  text {
    fill: var(--text);
    font-weight: 700;
    text-anchor: start;
  }
</style>
