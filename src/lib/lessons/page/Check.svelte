<script lang="ts">
  import AnswerOptions, { letterOf } from '$lib/exercises/AnswerOptions.svelte';
  import { isAnswer } from '../typed-answer';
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
  const { choices, answers } = $derived(check);
  const rightOnes = $derived(choices.flatMap(({ right }, index) => (right ? index : [])));
  const hasSeveral = $derived(rightOnes.length > 1);
  const id = $props.id();

  /** Each answer that was given: the choices in it, if it has any. */
  let tries = $state.raw<{ picks: number[]; isRight: boolean }[]>([]);
  let ticked = $state<number[]>([]);
  let typed = $state('');
  let gaveUp = $state(false);
  const isOut = $derived(gaveUp || !!revealed);
  const isSolved = $derived(tries.some(({ isRight }) => isRight));
  const shown = $derived(
    isOut && !isSolved ? [...tries, { picks: rightOnes, isRight: true }] : tries,
  );
  const latest = $derived(shown.at(-1));
  /** With several right choices, marking some of them would give the rest away. */
  const marked = $derived(
    hasSeveral ? (latest?.isRight ? latest.picks : []) : shown.flatMap(({ picks }) => picks),
  );
  const verdict = $derived.by(() => {
    if (latest?.isRight)
      return isOut ? say.answer(answers.slice(0, 1).concat(rightOnes.map(letterOf))) : say.right;
    if (!hasSeveral) return answers.length > 0 ? say.wrongText : say.wrong;
    return latest?.picks.every((index) => rightOnes.includes(index)) ? say.missing : say.extra;
  });

  function give(picks: number[], isRight: boolean): void {
    // An answer that is on show earns nothing.
    if (isRight && !isSolved) store.record(check.task, shown.length === 0 ? 1 : 0);
    tries = [...tries, { picks, isRight }];
  }

  function pick(index: number): void {
    if (!hasSeveral) give([index], rightOnes.includes(index));
    else
      ticked = ticked.includes(index)
        ? ticked.filter((other) => other !== index)
        : [...ticked, index];
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const picks = ticked.toSorted();
    give(picks, hasSeveral ? String(picks) === String(rightOnes) : isAnswer(typed, answers));
  }

  function giveUp(): void {
    gaveUp = true;
    ticked = rightOnes;
    store.record(check.task, 0);
  }

  export function restart(): void {
    [tries, ticked, typed, gaveUp] = [[], [], '', false];
  }
</script>

<!-- eslint-disable svelte/no-at-html-tags -- the page's own HTML, as it was built -->
<div class="check" role="group" aria-labelledby={id}>
  <p class="title">{revealed === undefined ? say.title : say.hands}</p>
  <div {id} class="question">{@html check.question}</div>
  {#if hasSeveral}<p class="hint">{say.several}</p>{/if}
  {#if choices.length > 0}
    <AnswerOptions
      lettered={revealed !== undefined || hasSeveral}
      options={choices}
      tried={Object.fromEntries(marked.map((index) => [index, rightOnes.includes(index)]))}
      ticked={hasSeveral ? ticked : undefined}
      onpick={pick}
    >
      {#snippet children({ label })}{@html label}{/snippet}
    </AnswerOptions>
  {/if}
  {#if rightOnes.length !== 1}
    <form onsubmit={submit}>
      {#if !hasSeveral}
        <input
          bind:value={typed}
          aria-label={say.yours}
          placeholder={say.yours}
          autocapitalize="off"
          autocomplete="off"
          spellcheck="false"
        />
      {/if}
      <button class="primary" disabled={!typed.trim() && ticked.length === 0}>{say.submit}</button>
      {#if tries.length > 0 && !isSolved && !isOut}
        <button type="button" onclick={giveUp}>{say.giveUp}</button>
      {/if}
    </form>
  {/if}
  <div role="status" data-feedback={latest && (latest.isRight ? 'right' : 'wrong')}>
    {#if latest}
      <strong>{verdict}</strong>
      {#each latest.picks.filter((index) => rightOnes.includes(index) === latest.isRight) as index (index)}
        {@html choices[index]?.why}
      {/each}
      {#if latest.isRight}{@html check.explanation}{/if}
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
  .hint {
    color: var(--muted);
    font-size: 0.94em;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45em;
  }

  input {
    flex: 1 1 10em;
    min-width: 0;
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
