<script lang="ts">
  import { storyOf } from '$lib/hanoi/player/narrate';
  import Board from '../board/Board.svelte';
  import { Hand } from '../board/hand.svelte';
  import Table from '../board/Table.svelte';
  import type { Brief } from '../brief';
  import Feedback from '../Feedback.svelte';
  import { Puzzle } from './puzzle.svelte';

  let { brief }: { brief: Brief } = $props();
  const { words, settings } = $derived(brief);
  const { practice } = $derived(words);
  const puzzle = new Puzzle(() => brief);
  const hand = new Hand(puzzle);
  const hinted = $derived(puzzle.hint?.move);

  function undo(): void {
    hand.empty();
    puzzle.undo();
  }

  function hint(): void {
    hand.empty();
    puzzle.askForHint();
  }
</script>

<Table names={settings.pegs} {hand} letters={{ u: undo, h: hint }}>
  <p>
    {words.pegs.goal(settings.pegs[settings.to] ?? '')}
    {storyOf(words, settings.solver).rule?.(settings.pegs)}
  </p>
  <Board
    {brief}
    {hand}
    named={puzzle.remark?.disks}
    marked={hinted && { ...hinted, smallest: hinted.disk, largest: hinted.disk }}
  />
  <div class="row">
    <button aria-disabled={puzzle.moves === 0} aria-keyshortcuts="U" onclick={undo}>
      {practice.undo}
    </button>
    <button aria-disabled={puzzle.solved} aria-keyshortcuts="H" onclick={hint}>
      {practice.hint}
    </button>
    <span class="aside" data-count>{practice.play.count(puzzle.moves, puzzle.minimum)}</span>
  </div>
  <Feedback {brief} remark={puzzle.remark ?? { tone: 'plain', text: () => practice.play.how }} />
</Table>
