<script lang="ts">
  import type { HanoiCall } from '$lib/hanoi/tower';
  import { initialsOf } from '$lib/hanoi/board/initials';
  import { withValues } from '$lib/hanoi/player/code-text';
  import { groups } from 'd3';
  import type { ExerciseContext } from '../context';
  import type { Answer } from './question';

  interface Props {
    context: ExerciseContext;
    calls: readonly HanoiCall[];
    clicked: Answer;
    onanswer: (answer: Answer) => void;
  }

  let { context, calls, clicked, onanswer }: Props = $props();
  const { settings, words } = $derived(context);
  const initials = $derived(initialsOf(settings.pegs));
  /** Row by row, so that the order in the page does not give the answer away. */
  const rows = $derived(groups([...calls.entries()], ([, { level }]) => level));
</script>

<div class="tree">
  {#each rows as [level, row] (level)}
    <div class="level">
      {#each row as [index, call] (index)}
        {const place = $derived(clicked.indexOf(index) + 1)}
        <div class="node">
          <button
            aria-pressed={place > 0}
            title={withValues(call, settings)}
            onclick={() => place === 0 && onanswer([...clicked, index])}
          >
            {#if place > 0}<b>{place}</b>{/if}
            <span>{words.tree.disks(call.task.n)}</span>
            <span>{initials[call.task.source]}→{initials[call.task.target]}</span>
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .tree {
    width: min(38em, 100%);
    margin: auto;
    font-size: 0.875em;
  }
  .level {
    display: flex;
  }
  .node {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0 0.2em;
    text-align: center;
  }
  /* A bracket from each call down to its two. */
  .level:not(:last-child) .node::after {
    display: block;
    width: 50%;
    height: 0.6em;
    margin: 0.5em auto 0;
    border: solid var(--line);
    border-width: 1px 1px 0;
    content: '';
  }
  button {
    position: relative;
    flex-wrap: wrap;
    gap: 0 0.4em;
    min-height: 2.6em;
    padding: 0.1em 0.6em;
    border-color: var(--line);
    vertical-align: top;
  }
  .level:not(:last-child) button::after {
    position: absolute;
    top: 100%;
    left: 50%;
    height: 0.6em;
    border-left: 1px solid var(--line);
    content: '';
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--soft);
  }
  b {
    position: absolute;
    top: -0.7em;
    left: -0.5em;
    width: 1.4em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }
  @container (width < 28em) {
    button {
      min-height: 2.1em;
      line-height: 1.15;
    }
    .level:not(:last-child) .node::after {
      height: 0.4em;
      margin-top: 0.35em;
    }
    .level:not(:last-child) button::after {
      height: 0.45em;
    }
  }
</style>
