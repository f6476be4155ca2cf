<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { worded, type ExerciseContext, type Remark } from '../context';
  import Feedback from '../Feedback.svelte';
  import AnswerOptions from '../AnswerOptions.svelte';
  import { ExcerptPlayback } from '../excerpt/playback.svelte';
  import ExcerptPlayer from '../excerpt/ExcerptPlayer.svelte';
  import type { Quiz } from '../quiz.svelte';
  import NumberForm from './NumberForm.svelte';
  import OrderForm from './OrderForm.svelte';
  import type { Answer, Question } from './question';
  import RolesForm from './RolesForm.svelte';

  let { context, question, quiz }: { context: ExerciseContext; question: Question; quiz: Quiz } =
    $props();
  const { form } = $derived(question);
  const { predict } = $derived(context.words.practice);
  let playback = $state.raw(untrack(() => new ExcerptPlayback(question.leadIn, () => context)));
  onMount(() => playback.play());

  let remark = $state.raw<Remark>();
  let tried = $state<Record<number, boolean>>({});
  /** The longest answer so far that had no mistake in it. */
  let accepted = $state.raw<Answer>([]);

  function give(answer: Answer, shown = false): void {
    const { right, excerpt } = question.judge(answer);
    const text = (): string => question.judge(answer).text;
    if (right)
      remark = { tone: 'right', text: () => (shown ? predict.shown : predict.yes)(text()) };
    else remark = { tone: right === false ? 'wrong' : 'plain', text };
    playback = new ExcerptPlayback(excerpt, () => context);
    playback.play();
    if (right !== false) accepted = answer;
    if (right === undefined) return;
    tried[answer[0] ?? 0] = right;
    quiz.answer(right);
  }
</script>

<ExcerptPlayer {context} {playback} />
<!-- It waits for the run to get there, and holds its place until then. -->
<div class="question" style:visibility={playback.atEnd || remark ? undefined : 'hidden'}>
  <p class="prompt" data-prompt>{question.prompt}</p>
  {#if form.kind === 'options'}
    <div
      class="options"
      style:--option-width={form.options.every(({ length }) => length < 8) ? '5.5em' : undefined}
    >
      <AnswerOptions options={form.options} {tried} onpick={(index) => give([index])}>
        {#snippet children(option)}{option}{/snippet}
      </AnswerOptions>
    </div>
  {:else if form.kind === 'order'}
    <OrderForm {context} calls={form.calls} clicked={accepted} onanswer={give} />
  {:else if form.kind === 'roles'}
    <RolesForm {context} {accepted} onanswer={give} />
  {:else}
    <NumberForm {context} onanswer={give} />
  {/if}
</div>
<Feedback remark={worded(remark, context)} />
{#if quiz.missed && !quiz.solved}
  <div class="row">
    <button onclick={() => playback.play()}>{predict.replay}</button>
    <button onclick={() => give(question.answer, true)}>{predict.show}</button>
  </div>
{/if}

<style>
  .question {
    display: contents;
  }
  .prompt {
    font-size: 1.0625em;
    font-weight: 600;
  }
  /* In one column the question comes first, so that no listing or stack can push it off the screen. */
  @container (width < 44em) {
    .prompt {
      order: -1;
      font-size: 1em;
    }
  }
  @container (width < 28em) {
    .prompt {
      font-size: 0.9375em;
      line-height: 1.3;
    }
    .options {
      --option-width: 9.5em;
      font-size: 0.875em;
    }
    .options :global(button) {
      min-height: 2.6em;
      padding: 0 0.5em;
      line-height: 1.2;
    }
  }
</style>
