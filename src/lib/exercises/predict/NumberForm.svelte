<script lang="ts">
  import { readCount } from '$lib/settings/count';
  import type { ExerciseContext } from '../context';
  import type { Answer } from './question';

  let { context, onanswer }: { context: ExerciseContext; onanswer: (answer: Answer) => void } =
    $props();
  const { predict } = $derived(context.words.practice);
  let text = $state('');
  let unreadable = $state(false);

  function submit(event: Event): void {
    event.preventDefault();
    const count = readCount(text);
    unreadable = count === undefined;
    if (!unreadable) onanswer([Number(count)]);
  }
</script>

<!-- Not a form, which a sandboxed frame would refuse to submit. -->
<div class="row">
  <label>
    {context.words.panels.moves}
    <input
      bind:value={text}
      inputmode="numeric"
      autocomplete="off"
      aria-invalid={unreadable}
      onkeydown={(event) => event.key === 'Enter' && submit(event)}
    />
  </label>
  <button onclick={submit}>{predict.check}</button>
  {#if unreadable}<span role="alert">{predict.needsNumber}</span>{/if}
</div>

<style>
  input {
    width: 5em;
    min-height: 2.6em;
    margin-left: 0.3em;
  }
  span {
    color: var(--warning);
  }
</style>
