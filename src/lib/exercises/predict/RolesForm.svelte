<script lang="ts">
  import type { ExerciseContext } from '../context';
  import type { Answer } from './question';

  interface Props {
    context: ExerciseContext;
    /** The right answer, once it has been given or shown. */
    accepted: Answer;
    onanswer: (answer: Answer) => void;
  }

  let { context, accepted, onanswer }: Props = $props();
  const { words, settings } = $derived(context);
  const ROLES = ['source', 'spare', 'target'] as const;
  const order = $derived(settings.order === 'spare-target' ? [0, 1, 2] : [0, 2, 1]);
  const id = $props.id();

  let chosen = $derived(ROLES.map((_, index) => accepted[index] ?? -1));
  let incomplete = $state(false);

  function submit(): void {
    incomplete = chosen.includes(-1);
    if (!incomplete) onanswer(chosen);
  }
</script>

<div class="row">
  {#each order as index (index)}
    <span class="role">
      <label for="{id}-{index}">{words.pegs.roles[ROLES[index] ?? 'spare']}</label>
      <select
        id="{id}-{index}"
        value={chosen[index]}
        onchange={({ currentTarget }) => (chosen = chosen.with(index, Number(currentTarget.value)))}
      >
        <option value={-1} disabled>?</option>
        {#each settings.pegs as name, peg (peg)}<option value={peg}>{name}</option>{/each}
      </select>
    </span>
  {/each}
  <button onclick={submit}>{words.practice.predict.check}</button>
  {#if incomplete}<span role="alert">{words.practice.predict.needsPegs}</span>{/if}
</div>

<style>
  .role {
    margin-right: 0.3em;
  }
  select {
    min-height: 2.6em;
  }
  [role='alert'] {
    color: var(--warning);
  }
</style>
