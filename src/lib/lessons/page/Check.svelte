<script lang="ts">
  import AnswerOptions, { letterOf } from '$lib/exercises/AnswerOptions.svelte';
  import type { LessonWords } from '../words';
  import { getProgressStore } from './progress-store';
  import type { CheckContent } from './slots';

  interface Props {
    words: LessonWords;
    check: CheckContent;
    /** In a lecture: whether the answer is out. */
    revealed?: boolean;
  }

  let { words, check, revealed }: Props = $props();
  const store = getProgressStore();
  const say = $derived(words.lesson.check);
  const answer = $derived(check.choices.findIndex(({ right }) => right));
  const id = $props.id();

  let picked = $state<number[]>([]);
  const shown = $derived(revealed && !picked.includes(answer) ? [...picked, answer] : picked);
  const latest = $derived(check.choices[shown.at(-1) ?? -1]);

  function pick(index: number): void {
    if (index === answer && !picked.includes(answer)) {
      // An answer that is on show earns nothing.
      store.record(check.task, shown.length === 0 ? 1 : 0);
    }
    picked.push(index);
  }

  export function restart(): void {
    picked = [];
  }
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the page's own HTML, as it was built -->
<div class="check" role="group" aria-labelledby={id}>
  <p class="title">{revealed === undefined ? say.title : say.hands}</p>
  <div {id} class="question">{@html check.question}</div>
  <AnswerOptions
    lettered={revealed !== undefined}
    options={check.choices}
    tried={Object.fromEntries(shown.map((index) => [index, index === answer]))}
    onpick={pick}
  >
    {#snippet children({ label })}{@html label}{/snippet}
  </AnswerOptions>
  <div role="status" data-feedback={latest && (latest.right ? 'right' : 'wrong')}>
    {#if latest}
      <strong>
        {!latest.right ? say.wrong : revealed ? say.answer(letterOf(answer)) : say.right}
      </strong>
      {@html latest.why}
      {#if latest.right}{@html check.explanation}{/if}
    {/if}
  </div>
</div>

<style>
  .check {
    --option-width: 100%;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
    padding: 0.7em min(1em, 3.5%) 0.4em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
  }
  .title {
    color: var(--accent);
    font-size: 0.94em;
    font-weight: 700;
  }
  .question :global(> * + *),
  [role='status'] :global(> * + *) {
    margin-top: 0.4em;
  }
  [data-feedback] {
    --tone: var(--wrong);
    margin-bottom: 0.5em;
    padding: 0.5em 0.9em;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--tone) 9%, var(--surface));
    box-shadow: inset 0.22em 0 var(--tone);
  }
  [data-feedback='right'] {
    --tone: var(--right);
  }
  strong {
    color: var(--tone);
  }
</style>
