<script lang="ts">
  import { firstThatFits } from '$lib/player/layout/text';
  import { CAPTION_DROP, edgeOf, EFFECT_HEIGHT, type TreeLayout } from '$lib/player/layout/tree';
  import { routesFor } from '$lib/hanoi/board/routes';
  import type { HanoiStep } from '$lib/hanoi/tower';
  import { SHEET } from '$lib/sharing/worksheet';
  import type { SharingWords } from '$lib/sharing/words';

  interface Props {
    words: SharingWords;
    pegs: readonly string[];
    layout: TreeLayout;
    answers: boolean;
  }

  let { words, pegs, layout, answers }: Props = $props();
  const routes = $derived(routesFor(pegs));
  const half = $derived(layout.boxHeight / 2);
  const BLANK_ROUTES = ['___→___', '__→__', '_→_'];
</script>

<svg viewBox="0 -6 {SHEET.width} {SHEET.height + 8}" role="img" aria-label={words.tree.title}>
  {#each layout.nodes as node (node.step.start)}
    {const caller = $derived(layout.nodes[node.parent])}
    {const step = $derived(node.step as HanoiStep)}
    {const width = $derived(Math.min(node.room - 2, step.kind === 'effect' ? 48 : 110))}
    <!-- The first call is given, as the example. -->
    {const filled = $derived(answers || !caller)}
    {const route = $derived(
      firstThatFits(
        filled ? routes(step) : BLANK_ROUTES,
        step.kind === 'effect' ? node.room - 2 : width - 2,
      ),
    )}
    {#if caller}<path d={edgeOf(caller, node, layout)} />{/if}
    <g transform="translate({node.x} {node.y})" class={{ answer: filled && caller }}>
      {#if step.kind === 'effect'}
        <rect
          x={-width / 2}
          y={-EFFECT_HEIGHT / 2}
          {width}
          height={EFFECT_HEIGHT + 2}
          rx={EFFECT_HEIGHT / 2}
        />
        <text y="1">{filled ? step.disk : ''}</text>
        <text y={CAPTION_DROP + 1}>{route}</text>
      {:else}
        {#if node.shape === 'trusted'}
          {const reach = $derived(Math.max((node.right - node.left) / 2 - 4, 4))}
          <path d="M0,{half}L{reach},{layout.effectY + EFFECT_HEIGHT / 2 - node.y}H{-reach}Z" />
        {/if}
        <rect x={-width / 2} y={-half} {width} height={2 * half} rx="6" />
        <text y={-half / 2}>
          {firstThatFits(
            ['n = ', 'n=', ''].map((start) => start + (filled ? step.task.n : '__')),
            width,
          )}
        </text>
        <text y={half / 2}>{route}</text>
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    font-size: 14px;
    text-anchor: middle;
  }
  path,
  rect {
    fill: none;
    stroke: var(--muted);
  }
  rect {
    fill: #fff;
  }
  text {
    fill: var(--text);
    dominant-baseline: central;
  }
  .answer text {
    fill: var(--accent);
    font-weight: 600;
  }
</style>
