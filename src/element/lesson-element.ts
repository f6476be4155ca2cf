import { carryOver } from '$lib/lessons/page/carry-over';
import { storeOf } from '$lib/lessons/page/progress-store';
import Lesson from '$lib/lessons/page/Lesson.svelte';
import type { ProgressStore } from '$lib/exercises/progress';
import { lessonWordsFor } from '$lib/lessons/words';
import { Recordings } from '$lib/lessons/page/recordings';
import type { Repeatable } from '$lib/player/playback.svelte';
import { flushSync, mount, unmount } from 'svelte';
import { packedDownload, storedDownload } from './downloads';
import { PlayerElement } from './player-element';

async function open(text: string, lang: string): Promise<Repeatable> {
  const { openRecording } = await import('./recordings');
  const opened = await openRecording({ text }, () => ({}), { lang });
  if ('failure' in opened) throw new Error(opened.failure);
  return opened;
}

/** Brings a built lesson to life. It is ours alone: pages are not written against it. */
export class LessonElement extends HTMLElement {
  #store: ProgressStore | undefined;
  #view: object | undefined;

  connectedCallback(): void {
    const article = this.querySelector<HTMLElement>(':scope > article');
    if (article) this.#show(article);
  }

  /** For the site: changes language where it stands, and so loses nothing that the reader did. */
  showTranslation(translation: HTMLElement, lang: string): void {
    this.lang = lang;
    carryOver(this, translation, lang);
    if (this.#view) void unmount(this.#view);
    this.#show(translation);
    flushSync();
  }

  #show(article: HTMLElement): void {
    this.#view = mount(Lesson, {
      target: this,
      props: {
        words: lessonWordsFor(this.lang),
        article,
        store: (this.#store ??= storeOf(this)),
        playbackOf: PlayerElement.playbackOf,
        host: {
          download: 'site' in this.dataset ? storedDownload : packedDownload,
          scope: `lesson/${this.dataset.name}`,
        },
        recordings: new Recordings((text) => open(text, this.lang)),
      },
    });
  }
}
