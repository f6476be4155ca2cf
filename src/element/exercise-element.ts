import { EXERCISE_NAMES, type WrittenExercise } from '$lib/exercises/settings';
import { namedIn } from '$lib/settings/read';
import { playerWordsFor } from '$lib/player/words';
import type { TowerstepCompletion } from '../../types/towerstep';
import { attributesOf, languageAround } from './host';
import { Notice } from './notice';

export interface ExerciseProps {
  readonly written: WrittenExercise;
  readonly lang: string;
  readonly oncomplete: (kind: TowerstepCompletion['kind'], score: number) => void;
}

interface ExerciseView {
  update(props: ExerciseProps): void;
  remove(): void;
}

export type ShowExercise = (target: ShadowRoot, props: ExerciseProps) => ExerciseView;

/** The element is a thin shell, so that the player's script can have it and fetch the rest on demand. */
export const exerciseElement = (load: () => Promise<ShowExercise>): CustomElementConstructor =>
  class extends HTMLElement {
    static readonly observedAttributes = EXERCISE_NAMES;

    readonly #shadow = this.attachShadow({ mode: 'open' });
    #view: ExerciseView | undefined;
    readonly #notice = new Notice(this.#shadow);
    /** The settings on show. Moving the element, or setting them again, must not undo anyone's work. */
    #shown: string | undefined;

    connectedCallback(): void {
      void this.#update();
    }

    disconnectedCallback(): void {
      void this.#update();
    }

    attributeChangedCallback(): void {
      if (this.isConnected) void this.#update();
    }

    async #update(): Promise<void> {
      const show = await load().catch((error: Error) => this.#showFailure(error.message));
      if (!show) return;
      const written = this.#written;
      const wanted = this.isConnected ? JSON.stringify(written) : undefined;
      if (wanted === this.#shown) return;
      this.#shown = wanted;
      if (!wanted) {
        this.#view?.remove();
        this.#view = undefined;
        return;
      }
      const props: ExerciseProps = {
        written,
        lang: languageAround(this),
        oncomplete: (kind, score) => {
          const detail: TowerstepCompletion = { kind, score };
          this.dispatchEvent(new CustomEvent('complete', { detail, bubbles: true }));
        },
      };
      this.#notice.remove();
      if (this.#view) this.#view.update(props);
      else this.#view = show(this.#shadow, props);
    }

    get #written(): WrittenExercise {
      return namedIn(attributesOf(this), EXERCISE_NAMES);
    }

    #showFailure(url: string): undefined {
      const words = playerWordsFor(this.#written.lang ?? languageAround(this));
      this.#notice.show(words.missingScript(url), [words.again, () => void this.#update()]);
    }
  };
