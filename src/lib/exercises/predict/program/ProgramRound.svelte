<script lang="ts">
  import AnswerOptions from '$lib/exercises/AnswerOptions.svelte';
  import Feedback from '$lib/exercises/Feedback.svelte';
  import type { Quiz } from '$lib/exercises/quiz.svelte';
  import { shuffled } from '$lib/exercises/random';
  import type { ExerciseWords } from '$lib/exercises/words';
  import type { Repeatable } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import type { Written } from '$lib/settings/schema';
  import { randomLcg } from 'd3';
  import { onMount, untrack } from 'svelte';
  import type { Option, ProgramQuestion } from './questions';

  interface Props {
    words: ExerciseWords;
    source: Repeatable;
    written: Written;
    question: ProgramQuestion;
    quiz: Quiz;
    seed: number;
  }

  let props: Props = $props();
  const { source, written, question, quiz, seed } = untrack(() => ({ ...props }));
  const { name, call, label, asked, answered } = question;
  const say = $derived(props.words.practice.program);

  // The tree would give the answer away, and so would an unfolding, which shows the lines to come.
  const { board, show } = written;
  const isTelling = source.another({ board, show }).board?.kind === 'unfolding';
  const playback = source.another({
    board: isTelling ? 'none' : board,
    show,
    panels: 'board,stack,code,sentence',
  });
  playback.reveal(asked);
  onMount(() => () => playback.stop());

  const [right] = question.options;
  const options = shuffled(question.options, randomLcg(seed + call.number));
  let tried = $state<Record<number, boolean>>({});
  let picked = $state.raw<Option>();

  function pick(index: number): void {
    if (picked === right) return;
    picked = options[index];
    tried[index] = picked === right;
    quiz.answer(picked === right);
    if (picked === right) playback.reveal(answered);
  }

  function remarkOn({ text, truth }: Option): string {
    if (picked === right) return name === 'next' ? say.isNext(text) : say.returns(label, text);
    if (typeof truth === 'object') return say.othersResult(truth.resultOf, text);
    return truth ? say[truth](text) : say.wrong;
  }
</script>

<div class={['run', { hasBoard: playback.has('board') }]}><Player {playback} /></div>
<p class="prompt" data-prompt>{name === 'next' ? say.askNext(call.name) : say.askReturn(label)}</p>
<div class="options">
  <AnswerOptions {options} {tried} onpick={pick}>
    {#snippet children({ text })}<code>{text}</code>{/snippet}
  </AnswerOptions>
</div>
<Feedback
  remark={picked && { tone: picked === right ? 'right' : 'wrong', text: remarkOn(picked) }}
/>

<style>
  .run {
    height: 22em;
  }

  .hasBoard {
    height: min(32.5em, max(22em, 100svh - 12em));
  }

  .prompt {
    font-size: 1.0625em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .options {
    --option-width: 9.5em;
  }

  code {
    font-family: var(--mono);
  }
</style>
