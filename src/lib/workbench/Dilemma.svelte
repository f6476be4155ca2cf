<script lang="ts">
  import type { Dilemma } from '$lib/hanoi/programs/solver-report';
  import type { WorkbenchWords } from './words';

  interface Props {
    words: WorkbenchWords;
    dilemma: Dilemma;
    answer: boolean | undefined;
    onanswer: (answer: boolean) => void;
  }

  let { words, dilemma, answer, onanswer }: Props = $props();
  const question = $derived(words.solver.questions[dilemma.question]);
  const isOpen = $derived(answer === undefined);
</script>

<p>{isOpen ? words.solver.dilemma : ''} {question.ask}</p>
<ul class={{ isOpen }}>
  {#each ['no', 'yes'] as const as side (side)}
    {const { judgement, names } = $derived(dilemma[side].deciding)}
    <li>
      <button aria-pressed={answer === (side === 'yes')} onclick={() => onanswer(side === 'yes')}>
        {question[side]}
      </button>
      {#if isOpen}<span>{words.check.verdict(judgement, names)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
    list-style: none;
  }
  .isOpen li {
    display: grid;
    flex: 1 1 11em;
    align-content: start;
    gap: 0.2em;
  }
  span {
    color: var(--muted);
    font-size: 0.875em;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
