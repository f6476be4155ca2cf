<script lang="ts">
  import type { HanoiStep } from '$lib/hanoi/tower';
  import { isTrusted } from '$lib/trace/trust';
  import { actionOf } from '$lib/words/narrate';
  import { easeCubicInOut } from 'd3';
  import { untrack } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { KEYS, pressKey, type TreeFocus } from '../keys';
  import type { Size } from '../layout/pegs';
  import {
    blend,
    edgeOf,
    statusOf,
    type Status,
    type TreeLayout,
    type TreeNode,
  } from '../layout/tree';
  import { tweenMs } from '../pace';
  import type { Playback } from '../playback.svelte';
  import CallNode from './CallNode.svelte';
  import MoveNode from './MoveNode.svelte';
  import Selection from './Selection.svelte';

  interface Props {
    playback: Playback;
    layout: TreeLayout;
    size: Size;
    interactive: boolean;
  }

  let { playback, layout, size, interactive }: Props = $props();
  const { words, settings, moment, run } = $derived(playback);
  const id = $props.id();

  const progress = new Tween(1, { easing: easeCubicInOut });
  let before = $state.raw<readonly TreeNode[]>([]);
  let drawn: { layout: TreeLayout; run: unknown; size: Size } | undefined;

  $effect.pre(() => {
    const now = { layout, run, size };
    untrack(() => {
      // A new run or a new size is a new picture, not a change to this one.
      const continues = drawn?.run === run && drawn.size === size && !prefersReducedMotion.current;
      const duration = continues ? tweenMs(420, settings.speed) : 0;
      before = drawn?.layout.nodes ?? [];
      if (duration > 0) void progress.set(0, { duration: 0 });
      void progress.set(1, { duration });
      drawn = now;
    });
  });

  const nodes = $derived(blend(before, layout.nodes, progress.current));
  const selectedIndex = $derived(
    layout.nodes.findIndex(({ step }) => step.start === playback.selected?.start),
  );
  const selected = $derived(nodes[selectedIndex]);

  function select(index: number): void {
    const node = layout.nodes[index];
    if (node) playback.selected = node.step;
  }

  function selectCurrent(): void {
    select(
      Math.max(
        0,
        layout.nodes.findLastIndex(({ step }) => statusOf(step, moment) === 'current'),
      ),
    );
  }

  const focus: TreeFocus = {
    shift: (by) => (selected ? select(selectedIndex + by) : selectCurrent()),
    inward() {
      if (!selected) selectCurrent();
      else if (nodes[selectedIndex + 1]?.parent === selectedIndex) select(selectedIndex + 1);
    },
    outward: () => (selected ? select(selected.parent) : selectCurrent()),
    toggleTrust() {
      const step = selected?.step;
      if (step?.kind !== 'call' || step.level === 1) return;
      playback.setTrusted(step, !isTrusted(playback.trust, step));
      playback.selected = step;
    },
  };

  let svg = $state<SVGSVGElement>();

  /** After a click the arrows should step the run again, not walk the tree. */
  function leave(): void {
    svg?.closest<HTMLElement>('[data-player]')?.focus({ preventScroll: true });
  }

  function click({ target }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const node = layout.nodes[Number(target.closest<SVGElement>('[data-node]')?.dataset.node)];
    if (
      !node ||
      (node.step.start === playback.selected?.start && !target.closest('[data-triangle]'))
    ) {
      playback.selected = undefined;
    } else if (node.step.kind === 'move') playback.goTo(node.step);
    else if (!target.closest('[data-triangle]')) playback.selected = node.step;
    else if (node.shape === 'trusted') playback.setTrusted(node.step, false);
    else playback.goTo(node.step);
    if (!playback.selected) leave();
  }

  function describe(step: HanoiStep, shape: TreeNode['shape'], status: Status): string {
    const action = actionOf(step, settings.pegs);
    const what =
      step.kind === 'move'
        ? words.tree.move(action, step.movesBefore + 1n)
        : words.tree.call(action, step.moves);
    return [what, shape === 'trusted' && words.tree.isTrusted, words.tree.status[status]]
      .filter(Boolean)
      .join(', ');
  }
</script>

<svg
  bind:this={svg}
  viewBox="0 0 {size.width} {size.height}"
  role="tree"
  tabindex={interactive ? 0 : undefined}
  aria-label={words.tree.title}
  aria-activedescendant={selected && `${id}-${selectedIndex}`}
  data-picture="tree"
  class={{ interactive }}
  onclick={interactive ? click : undefined}
  onkeydown={(event) => pressKey(event, KEYS.tree, playback, focus)}
>
  <g aria-hidden="true">
    {#if selected}
      {const top = $derived(selected.y - layout.boxHeight / 2 - 3)}
      <rect
        class="marked"
        x={selected.left}
        y={top}
        width={selected.right - selected.left}
        height={size.height - top}
        rx="8"
      />
    {/if}
    {#each nodes as node, index (index)}
      {const caller = $derived(nodes[node.parent])}
      {#if caller}
        <path
          class="edge {statusOf(node.step, moment)}"
          d={edgeOf(caller, node, layout)}
          opacity={node.opacity}
        />
      {/if}
    {/each}
  </g>
  {#each nodes as node, index (index)}
    {const status = $derived(statusOf(node.step, moment))}
    <g
      id="{id}-{index}"
      role="treeitem"
      aria-level={node.depth + 1}
      aria-selected={index === selectedIndex}
      aria-expanded={node.shape === 'move' ? undefined : node.shape === 'open'}
      aria-current={status === 'current' ? 'step' : undefined}
      aria-label={describe(node.step, node.shape, status)}
      data-node={index}
      transform="translate({node.x} {node.y})"
      opacity={node.opacity}
    >
      {#if node.step.kind === 'move'}
        <MoveNode move={node.step} room={node.room} {status} pegs={settings.pegs} />
      {:else}
        <CallNode
          {playback}
          {node}
          {layout}
          {status}
          {interactive}
          selected={index === selectedIndex}
        />
      {/if}
    </g>
  {/each}
</svg>

{#if selected?.step.kind === 'call'}
  <Selection
    {playback}
    call={selected.step}
    x={selected.x}
    y={selected.y - layout.boxHeight / 2}
    {size}
    ondone={leave}
  />
{/if}

<style>
  svg {
    border-radius: 6px;
    outline-offset: -2px;
  }
  svg:focus:not(:focus-visible) {
    outline: none;
  }
  .interactive [data-node] {
    cursor: pointer;
  }
  .marked {
    fill: var(--soft);
  }
  .edge {
    fill: none;
    stroke: var(--line);
    stroke-width: 1.25;
  }
  .edge.future {
    stroke-dasharray: 3 4;
  }
  .edge.waiting,
  .edge.current {
    stroke: var(--accent);
    stroke-width: 3;
  }
</style>
