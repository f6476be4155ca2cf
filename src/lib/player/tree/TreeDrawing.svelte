<script lang="ts">
  import { isTrusted } from '$lib/trace/trust';
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { KEYS, pressKey, type TreeFocus } from '../keys';
  import type { Size } from '$lib/ui/size';
  import { statusOf, type TreeLayout } from '../layout/tree';
  import { tweenMs } from '../pace';
  import type { Playback } from '../playback.svelte';
  import { figuresOf } from './figures';
  import { marksOf } from './marks';
  import { Morph } from './morph.svelte';
  import Nodes from './Nodes.svelte';
  import Selection from './Selection.svelte';

  interface Props {
    playback: Playback;
    layout: TreeLayout;
    size: Size;
    interactive: boolean;
  }

  let { playback, layout, size, interactive }: Props = $props();
  const { words, settings, moment, run, trust } = $derived(playback);
  const id = $props.id();

  const morph = new Morph();
  const { nodes } = $derived(morph);
  let drawn: { run: unknown; trust: unknown; size: Size } | undefined;

  $effect.pre(() => {
    const now = { run, trust, size, layout };
    untrack(() => {
      // A new run, a new size or a jump is a new picture, not a change to this one.
      const continues =
        (drawn?.trust !== trust || !playback.flight.hasJumped) &&
        drawn?.run === run &&
        drawn.size === size &&
        layout.nodes.some(({ step }) => nodes.some((old) => old.step.start === step.start));
      morph.to(
        layout.nodes,
        continues && !prefersReducedMotion.current ? tweenMs(420, settings.speed) : 0,
      );
      drawn = now;
    });
    return () => morph.stop();
  });

  const selectedIndex = $derived(
    layout.nodes.findIndex(({ step }) => step.start === playback.selected?.start),
  );
  const selected = $derived(nodes[selectedIndex]);

  const figures = $derived(
    figuresOf({
      layout,
      board: playback.board,
      words,
      trust,
      interactive,
      verdicts: playback.verdicts,
    }),
  );

  const marks = $derived(marksOf({ ...layout, nodes }, figures, moment, selectedIndex));
  const folded = $derived(nodes.some(({ shape }) => shape === 'folded'));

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

  function press(event: KeyboardEvent): void {
    // With nothing to deselect, Escape stops presenting.
    if (selected || event.key !== 'Escape') pressKey(event, KEYS.tree, playback, focus);
  }

  function click({ target }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const node = layout.nodes[Number(target.closest<SVGElement>('[data-node]')?.dataset.node)];
    if (
      !node ||
      (node.step.start === playback.selected?.start &&
        !target.closest('[data-triangle], [data-helpers]'))
    ) {
      playback.selected = undefined;
    } else if (node.step.kind === 'effect') playback.goTo(node.step);
    else if (target.closest('[data-helpers]')) playback.unfold(node.step);
    else if (!target.closest('[data-triangle]')) playback.selected = node.step;
    else if (node.shape === 'trusted') playback.setTrusted(node.step, false);
    else playback.goTo(node.step);
  }
</script>

<svg
  viewBox="0 0 {size.width} {size.height}"
  role="tree"
  tabindex={interactive ? 0 : undefined}
  aria-label={words.tree.title}
  aria-activedescendant={selected && `${id}-${folded ? 'folded' : 'whole'}-${selected.path}`}
  data-picture="tree"
  class={{ interactive }}
  onclick={interactive ? click : undefined}
  onkeydown={press}
>
  {#if selected}
    {const top = $derived(selected.y - layout.boxHeight / 2 - 3)}
    <rect
      class="marked"
      aria-hidden="true"
      x={Math.min(selected.left, selected.x - selected.room / 2)}
      y={top}
      width={Math.max(selected.right - selected.left, selected.room)}
      height={size.height - top}
      rx="8"
    />
  {/if}
  <!-- A long run keeps switching between these two shapes, and rebuilding one is slow. -->
  <Nodes id="{id}-folded" {words} marks={folded ? marks : undefined} />
  <Nodes id="{id}-whole" {words} marks={folded ? undefined : marks} />
</svg>

{#if selected?.step.kind === 'call'}
  <Selection
    {playback}
    call={selected.step}
    x={selected.x}
    y={selected.y - layout.boxHeight / 2}
    {size}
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
  .interactive :global([data-node]) {
    cursor: pointer;
  }
  .marked {
    fill: var(--soft);
  }
</style>
