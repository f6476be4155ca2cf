<script lang="ts">
  import type { PlayerWords } from '../words';
  import { keepingUnchanged } from '../unchanged';
  import CallNode from './CallNode.svelte';
  import type { Mark } from './marks';
  import EffectNode from './EffectNode.svelte';

  interface Props {
    id: string;
    words: PlayerWords;
    /** Without any, the last ones stay as they are, unseen. */
    marks: readonly Mark[] | undefined;
  }

  let { id, words, marks }: Props = $props();
  const unchanged = keepingUnchanged<Mark>(({ key }) => key);
  const drawn = $derived(unchanged(marks));
</script>

<g class={{ resting: !marks }} aria-hidden={marks ? undefined : true}>
  <g aria-hidden="true">
    {#each drawn as mark (mark.key)}
      <path class="edge {mark.status}" d={mark.edge} opacity={mark.opacity} />
    {/each}
  </g>
  {#each drawn as mark (mark.key)}
    <g
      id="{id}-{mark.key}"
      role="treeitem"
      aria-level={mark.level}
      aria-selected={mark.selected}
      aria-expanded={mark.expanded}
      aria-current={mark.status === 'current' ? 'step' : undefined}
      aria-label="{mark.figure?.description}, {words.tree.status[mark.status]}"
      data-node={mark.index}
      transform={mark.transform}
      opacity={mark.opacity}
    >
      {#if mark.figure?.kind === 'effect'}
        <EffectNode figure={mark.figure} status={mark.status} />
      {:else if mark.figure}
        <CallNode
          figure={mark.figure}
          status={mark.status}
          next={mark.next}
          selected={mark.selected}
          helpersHint={words.tree.showHelpers}
        />
      {/if}
    </g>
  {/each}
</g>

<style>
  /* Unlike `visibility`, these are not inherited, so a switch restyles no node. */
  .resting {
    clip-path: inset(100%);
    opacity: 0;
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
