<script lang="ts">
  import { lineNumber } from '$lib/hanoi/listings/listing';
  import { planListing } from '$lib/hanoi/listings/plan-listing';
  import { range } from 'd3';
  import MovablePegs from '../pegs/MovablePegs.svelte';
  import { DiskMover } from '../pegs/mover.svelte';
  import PegKeys from '../pegs/PegKeys.svelte';
  import { worded, type ExerciseContext } from '../context';
  import Feedback from '../Feedback.svelte';
  import FunctionCard from '../FunctionCard.svelte';
  import { DelegateGame } from './game.svelte';
  import EndlessRecursion from './EndlessRecursion.svelte';

  let { context }: { context: ExerciseContext } = $props();
  const { words, settings } = $derived(context);
  const { practice } = $derived(words);
  const game = new DelegateGame(() => context);
  const mover = new DiskMover(game);
  const { n, source, target } = game.tower;
  const id = $props.id();
  const lines = $derived(planListing(game.plan, settings));
  const latest = $derived(game.plan.body.at(-1));

  /** The size of tower on offer, which is kept while single disks are moved. */
  let size = $state(Math.min(2, n - 1));
  $effect(() => {
    if (game.handing) size = game.handing;
  });

  function choose(handing: number | undefined): void {
    mover.empty();
    game.handing = handing;
  }

  function undo(): void {
    mover.empty();
    game.undo();
  }

  let undoButton = $state<HTMLElement>();
  function takeBack(): void {
    mover.empty();
    game.endless = undefined;
    undoButton?.focus({ preventScroll: true });
  }
</script>

<PegKeys names={settings.pegs} {mover} letters={{ u: undo, h: () => game.askForHint() }}>
  <p>{practice.delegate.task(n, settings.pegs[source] ?? '', settings.pegs[target] ?? '')}</p>
  {#if game.endless}
    <EndlessRecursion {context} excerpt={game.endless} onclose={takeBack} />
  {:else}
    <div class="row" role="radiogroup" aria-label={practice.delegate.action}>
      <label>
        <input type="radio" name={id} checked={!game.handing} onchange={() => choose(undefined)} />
        {practice.delegate.moveOne}
      </label>
      <span>
        <label>
          <input type="radio" name={id} checked={!!game.handing} onchange={() => choose(size)} />
          {practice.delegate.handOver}
        </label>
        <select
          aria-label={practice.delegate.size}
          value={size}
          onchange={({ currentTarget }) => choose(Number(currentTarget.value))}
        >
          {#each range(n, 0, -1) as count (count)}
            <option value={count}>{words.tree.disks(count)}</option>
          {/each}
        </select>
      </span>
    </div>
    <div class="work">
      <MovablePegs {context} {mover} task={game.tower} named={game.remark?.disks} />
      <FunctionCard
        label={practice.delegate.yours}
        lines={lines.map(({ text }) => text)}
        mark={latest && { line: lineNumber(lines, latest.part), note: '' }}
      />
    </div>
  {/if}
  <Feedback
    remark={worded(game.remark, context) ?? { tone: 'plain', text: practice.delegate.how }}
  />
  <div class="row">
    <button bind:this={undoButton} aria-disabled={game.plan.body.length === 0} onclick={undo}>
      {practice.undo}
    </button>
    <button aria-disabled={game.solved} onclick={() => game.askForHint()}>{practice.hint}</button>
    <span class="aside" data-count>{practice.delegate.count(game.plan.body.length)}</span>
  </div>
</PegKeys>

<style>
  .work {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em 1em;
  }
  @container (width >= 44em) {
    .work {
      grid-template-columns: minmax(0, 1fr) minmax(26em, 0.8fr);
    }
  }
  label,
  span:not(.aside) {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
  label {
    min-height: 2.4em;
    cursor: pointer;
  }
  .row > label {
    margin-right: 1em;
  }
  input {
    width: 1.2em;
    min-height: 1.2em;
    margin: 0;
  }
  @container (width < 28em) {
    p,
    [role='radiogroup'] {
      font-size: 0.9375em;
      line-height: 1.3;
    }
    .row[role='radiogroup'] {
      row-gap: 0;
    }
    label {
      min-height: 2.1em;
    }
    .work {
      --pegs-height: 10em;
      gap: 0.3em;
    }
  }
</style>
