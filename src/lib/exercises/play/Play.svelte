<script lang="ts">
  import { storyOf } from '$lib/hanoi/player/narrate';
  import MovablePegs from '../pegs/MovablePegs.svelte';
  import { DiskMover } from '../pegs/mover.svelte';
  import PegKeys from '../pegs/PegKeys.svelte';
  import { worded, type ExerciseContext } from '../context';
  import Feedback from '../Feedback.svelte';
  import { PlayGame } from './game.svelte';

  let { context }: { context: ExerciseContext } = $props();
  const { words, settings } = $derived(context);
  const { practice } = $derived(words);
  const game = new PlayGame(() => context);
  const mover = new DiskMover(game);
  const hinted = $derived(game.hint?.move);

  function undo(): void {
    mover.empty();
    game.undo();
  }

  function hint(): void {
    mover.empty();
    game.askForHint();
  }
</script>

<PegKeys names={settings.pegs} {mover} letters={{ u: undo, h: hint }}>
  <p>
    {words.pegs.goal(settings.pegs[settings.to] ?? '')}
    {storyOf(words, settings.solver).rule?.(settings.pegs)}
  </p>
  <MovablePegs
    {context}
    {mover}
    named={game.remark?.disks}
    marked={hinted && { ...hinted, smallest: hinted.disk, largest: hinted.disk }}
  />
  <div class="row">
    <button aria-disabled={game.moves === 0} aria-keyshortcuts="U" onclick={undo}>
      {practice.undo}
    </button>
    <button aria-disabled={game.solved} aria-keyshortcuts="H" onclick={hint}>
      {practice.hint}
    </button>
    <span class="aside" data-count>{practice.play.count(game.moves, game.minimum)}</span>
  </div>
  <Feedback remark={worded(game.remark, context) ?? { tone: 'plain', text: practice.play.how }} />
</PegKeys>
