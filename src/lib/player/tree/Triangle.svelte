<script lang="ts">
  import type { Words } from '$lib/words/catalogue';
  import { brief } from '$lib/words/numbers';
  import { firstThatFits } from '../layout/text';
  import {
    CAPTION_DROP,
    MOVE_HEIGHT,
    type Status,
    type TreeLayout,
    type TreeNode,
  } from '../layout/tree';

  interface Props {
    words: Words;
    node: TreeNode;
    layout: TreeLayout;
    status: Status;
    interactive: boolean;
  }

  let { words, node, layout, status, interactive }: Props = $props();
  const top = $derived(layout.boxHeight / 2 - 4);
  const base = $derived(layout.moveY + MOVE_HEIGHT / 2 - node.y);
  const half = $derived(Math.max((node.right - node.left) / 2 - 3, 3));
  const trusted = $derived(node.shape === 'trusted');

  /** The room between the sloping sides for a line this far above the base. */
  const roomAt = (rise: number): number => 2 * half * (1 - (rise + 7) / (base - top)) - 6;

  const title = $derived(
    trusted ? firstThatFits([words.tree.trusted], roomAt(interactive ? 36 : 18)) : '',
  );
  const hint = $derived.by(() => {
    if (title) return interactive ? words.tree.lookInsideHint : '';
    return firstThatFits(trusted ? [words.tree.isTrusted] : ['⋯'], roomAt(14));
  });
  const count = $derived(
    firstThatFits([words.tree.moves(node.step.moves), brief(node.step.moves)], 2 * half + 14),
  );
</script>

<g data-triangle class={[status, { trusted }]}>
  <path d="M0,{top}L{half},{base}H{-half}Z" />
  {#if title}<text class="title" y={base - (hint ? 36 : 18)}>{title}</text>{/if}
  {#if hint}<text y={base - 14}>{hint}</text>{/if}
  <text class="count" y={layout.moveY + CAPTION_DROP - node.y}>{count}</text>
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
