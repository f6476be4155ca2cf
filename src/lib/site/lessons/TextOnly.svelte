<script lang="ts">
  import type { Lesson } from '$lib/lessons/markdown/compile';
  import { FIGURE_SLOTS } from '$lib/lessons/page/figure';
  import Prose from '$lib/lessons/page/Prose.svelte';
  import type { LessonWords } from '$lib/lessons/words';

  let { words, lesson, onretry }: { words: LessonWords; lesson: Lesson; onretry: () => void } =
    $props();
  const say = $derived(words.lesson);

  function markGaps(article: HTMLElement): void {
    const figures = `towerstep-player, towerstep-exercise, ${FIGURE_SLOTS}`;
    for (const figure of article.querySelectorAll(figures)) {
      const gap = Object.assign(document.createElement('p'), { className: 'gap' });
      gap.textContent = say.figureMissing;
      figure.replaceWith(gap);
    }
    for (const phrase of article.querySelectorAll('[data-show]')) {
      phrase.replaceWith(...phrase.childNodes);
    }
  }
</script>

<div class="text">
  <p role="alert">{say.scriptMissing} <button onclick={onretry}>{say.tryAgain}</button></p>
  <Prose>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- built from the site's own lesson files -->
    <article lang={lesson.lang} {@attach markGaps}>{@html lesson.html}</article>
  </Prose>
</div>

<style>
  .text {
    max-width: calc(41rem + 2 * min(1.2em, 3.2vw));
    margin: auto;
    padding: 0.6em min(1.2em, 3.2vw) 2em;
    font-size: 1.0625rem;
  }
  [role='alert'] {
    color: var(--warning);
  }
  button {
    color: var(--text);
  }
  article :global {
    > *,
    .beside > * {
      margin-top: 0.9em;
    }
    .gap,
    [data-check] {
      padding: 0.6em 1em;
      border: 1px dashed var(--line);
      border-radius: var(--radius);
    }
    .gap {
      color: var(--muted);
    }
    [data-choice] {
      display: list-item;
      margin-left: 1.5em;
    }
  }
</style>
