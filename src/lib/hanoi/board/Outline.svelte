<script lang="ts">
  import { sum } from 'd3';
  import type { PegLayout, DiskBox } from './layout';
  import { textWidth } from '$lib/player/layout/text';

  interface Props {
    board: PegLayout;
    /** The disks that are moving or have just landed, largest first. */
    boxes: DiskBox[];
    /** A trusted call is wrapped, so that nobody takes it for one legal move. */
    bundled: boolean;
    refused: boolean;
    label: string;
  }

  let { board, boxes, bundled, refused, label }: Props = $props();
  const PAD = 6;
  const bottom = $derived(boxes[0]);
  const halfLabel = $derived(textWidth(label) / 2 + 8);
</script>

{#if bottom}
  {const height = $derived(sum(boxes, (box) => box.height))}
  {const top = $derived(bottom.y + bottom.height / 2 - height)}
  {#if bundled || refused}
    <rect
      data-bundle={bundled ? '' : undefined}
      class={{ refused }}
      x={bottom.x - bottom.width / 2 - PAD}
      y={top - PAD + 1}
      width={bottom.width + 2 * PAD}
      height={height + PAD + 1}
      rx="12"
    />
  {/if}
  {#if label}
    <text
      class={{ refused }}
      x={Math.max(halfLabel, Math.min(bottom.x, board.width - halfLabel))}
      y={Math.max(9, Math.min(top - 16, board.pegTop - 33 - board.diskHeight(1) / 2))}
    >
      {label}
    </text>
  {/if}
{/if}

<style>
  rect {
    fill: color-mix(in srgb, var(--accent) 14%, transparent);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  text {
    fill: var(--accent);
    font-weight: 600;
  }
  .refused {
    --accent: var(--wrong);
  }
</style>
