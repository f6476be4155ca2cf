<script lang="ts">
  import { transferOf } from '$lib/hanoi/tower';
  import { colourOf } from '../disk-colours';
  import { textWidth } from '../layout/text';
  import type { Status, TreeLayout, TreeNode } from '../layout/tree';
  import type { Playback } from '../playback.svelte';
  import { callLabel, ICON_DISKS } from './labels';
  import Triangle from './Triangle.svelte';

  interface Props {
    playback: Playback;
    node: TreeNode;
    layout: TreeLayout;
    status: Status;
    selected: boolean;
    interactive: boolean;
  }

  let { playback, node, layout, status, selected, interactive }: Props = $props();
  const { step, room, shape } = $derived(node);
  const { words, settings } = $derived(playback);

  const ICON_WIDTH = 20;
  /** The call's largest disks, bottom first. */
  const disks = $derived.by(() => {
    const { smallest, largest } = transferOf(step);
    return Array.from(
      { length: Math.min(largest - smallest + 1, ICON_DISKS) },
      (_, i) => largest - i,
    );
  });
  const iconWidth = $derived(disks.length > 0 ? ICON_WIDTH : 0);
  const label = $derived(
    callLabel(step, settings.pegs, words, room - iconWidth - (iconWidth ? 15 : 4)),
  );
  const content = $derived(iconWidth + (iconWidth && label ? 5 : 0) + textWidth(label));
  const width = $derived(Math.max(Math.min(content + 18, room), content + 2));
  const height = $derived(layout.boxHeight);
</script>

{#if shape !== 'open'}
  <Triangle {words} {node} {layout} {status} {interactive} />
{/if}
<rect
  class={['box', status, { selected, next: playback.moment.next?.start === step.start }]}
  x={-width / 2}
  y={-height / 2}
  {width}
  {height}
  rx="7"
/>
{#if disks.length > 0}
  <g
    class="icon"
    transform="translate({(ICON_WIDTH - content) / 2} {Math.max(7, disks.length * 2)})"
  >
    <path class="stand" d="M-9,0.5h18M0,0V{-Math.max(14, disks.length * 4)}" />
    {#each disks as disk, index (index)}
      {const half = $derived(2.5 + 1.5 * (disks.length - index))}
      <path d="M{1.5 - half},{-2 - 4 * index}H{half - 1.5}" stroke={colourOf(disk).fill} />
    {/each}
  </g>
{/if}
<text class={status} x={(content - textWidth(label)) / 2}>{label}</text>

<style>
  .box {
    fill: var(--surface);
    stroke: var(--accent);
    stroke-width: 1.25;
  }
  .box.done {
    fill: var(--shade);
    stroke: none;
  }
  .box.current {
    fill: var(--soft);
    stroke-width: 3;
  }
  .box.future {
    stroke: var(--line);
    stroke-dasharray: 4 3;
  }
  .box.next {
    stroke: var(--accent);
  }
  .box.selected {
    stroke: var(--text);
    stroke-width: 2.5;
  }
  .icon {
    fill: none;
    stroke-width: 4;
    stroke-linecap: round;
  }
  .stand {
    stroke: var(--line);
    stroke-width: 1.25;
  }
  text {
    fill: var(--text);
    font-weight: 600;
  }
  text.done,
  text.future {
    fill: var(--muted);
  }
</style>
