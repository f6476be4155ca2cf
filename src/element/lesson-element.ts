import { preferCode } from '$lib/challenges/drafts';
import { carryOver } from '$lib/lessons/page/carry-over';
import { codeFor, showCode } from '$lib/lessons/page/code-choice';
import { storeOf } from '$lib/lessons/page/progress-store';
import Lesson from '$lib/lessons/page/Lesson.svelte';
import type { ProgressStore } from '$lib/exercises/progress';
import { lessonWordsFor } from '$lib/lessons/words';
import { Recordings } from '$lib/lessons/page/recordings';
import type { Repeatable } from '$lib/player/playback.svelte';
import { flushSync, mount, unmount } from 'svelte';
import type { ProgramLanguage } from '$lib/recording/events';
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
  #code: ProgramLanguage | undefined;

  connectedCallback(): void {
    const article = this.querySelector<HTMLElement>(':scope > article');
    if (article) this.#show(article);
  }

  /** For the site: changes language where it stands, and so loses nothing that the reader did. */
  showTranslation(translation: HTMLElement, lang: string): void {
    this.lang = lang;
    this.#show(translation);
    flushSync();
  }

  #chooseCode(code: ProgramLanguage, article: HTMLElement): void {
    preferCode((this.#code = code));
    this.#show(article);
    flushSync();
    this.querySelector('select')?.focus();
  }

  #show(article: HTMLElement): void {
    const code = (this.#code = codeFor(article, this.#code));
    const asBuilt = code && (article.cloneNode(true) as HTMLElement);
    showCode(article, code);
    if (this.#view) {
      carryOver(this, article, this.lang);
      void unmount(this.#view);
    }
    this.#view = mount(Lesson, {
      target: this,
      props: {
        words: lessonWordsFor(this.lang),
        article,
        oncode: (chosen) => asBuilt && this.#chooseCode(chosen, asBuilt),
        store: (this.#store ??= storeOf(this)),
        playbackOf: PlayerElement.playbackOf,
        host: {
          download: 'site' in this.dataset ? storedDownload : packedDownload,
          scope: `lesson/${this.dataset.name}`,
          code,
        },
        recordings: new Recordings((text) => open(text, this.lang)),
      },
    });
  }
}
