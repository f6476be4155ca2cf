<script lang="ts">
  import type { ProgressStore } from '$lib/exercises/progress';
  import type { LessonWords } from '../words';
  import { taskNameOf } from './slots';

  interface Props {
    words: LessonWords;
    store: ProgressStore;
    /** A check's or an exercise's element. It is moved in here. */
    content: HTMLElement;
    /** Its score has been cleared, here or in another tab. */
    onforgotten: () => void;
  }

  let { words, store, content, onforgotten }: Props = $props();
  const done = $derived(taskNameOf(content) in store.scores);

  let wasDone = false;
  $effect(() => {
    if (wasDone && !done) onforgotten();
    wasDone = done;
  });
</script>

<div class="task" {@attach (box) => box.append(content)}>
  {#if done}<span data-done>✓ {words.lesson.done}</span>{/if}
  {#if 'reveals' in content.dataset}<p class={{ done }}>{words.lesson.predictFirst}</p>{/if}
</div>

<style>
  .task {
    position: relative;
    display: flex;
    flex-direction: column;
  }
  p {
    order: 1;
    margin-top: 0.4em;
    color: var(--muted);
    font-size: 0.875em;
    text-align: center;
  }
  p.done {
    visibility: hidden;
  }
  /* On the card's edge, so that nothing moves when it appears. */
  span {
    position: absolute;
    z-index: 1;
    top: -0.95em;
    left: 50%;
    padding: 0 0.7em;
    border-radius: 1em;
    background: var(--right);
    color: var(--surface);
    font-size: 0.875em;
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
  }
  @media print {
    span,
    p {
      display: none;
    }
  }
</style>
