import Lesson from '$lib/lessons/page/Lesson.svelte';
import { scormLedger } from '$lib/lessons/page/scorm';
import { browserLedger } from '$lib/practice/progress';
import { writtenIn } from '$lib/settings/read';
import { courseWordsFor } from '$lib/words/course';
import { mount } from 'svelte';
import { PlayerElement } from './player-element';

/** Brings a built lesson to life. It is ours alone: pages are not written against it. */
export class LessonElement extends HTMLElement {
  connectedCallback(): void {
    const article = this.querySelector<HTMLElement>(':scope > article');
    if (!article) return;
    const slots = [...article.querySelectorAll<HTMLElement>('[data-task]')];
    const tasks = slots.map(({ dataset }) => dataset.task ?? '');
    const platform = this.hasAttribute('data-scorm') ? scormLedger(tasks) : undefined;
    mount(Lesson, {
      target: this,
      props: {
        words: courseWordsFor(this.lang),
        article,
        tasks,
        ledger: platform ?? browserLedger(`lesson/${this.dataset.name}`),
        resettable: !platform,
        onshow(player, query) {
          PlayerElement.playbackOf(player)?.open(writtenIn(new URLSearchParams(query)));
        },
      },
    });
  }
}
