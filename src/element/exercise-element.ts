import { EXERCISE_NAMES, type WrittenExercise } from '$lib/settings/exercise';
import { namedIn } from '$lib/settings/read';
import type { TowerstepCompletion } from '../../types/towerstep';
import { attributesOf, languageAround } from './host';

export interface ExerciseProps {
  readonly written: WrittenExercise;
  readonly lang: string;
  readonly oncomplete: (kind: TowerstepCompletion['kind'], score: number) => void;
}

/** Draws an exercise, and returns the way to remove it. */
export type ShowExercise = (target: ShadowRoot, props: ExerciseProps) => () => void;

/** The element is a thin shell, so that the player's script can have it and fetch the rest on demand. */
export const exerciseElement = (load: () => Promise<ShowExercise>): CustomElementConstructor =>
  class extends HTMLElement {
    static readonly observedAttributes = EXERCISE_NAMES;

    readonly #shadow = this.attachShadow({ mode: 'open' });
    #remove: (() => void) | undefined;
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
      const show = await load();
      const written = namedIn(attributesOf(this), EXERCISE_NAMES);
      const wanted = this.isConnected ? JSON.stringify(written) : undefined;
      if (wanted === this.#shown) return;
      this.#shown = wanted;
      this.#remove?.();
      this.#remove = undefined;
      if (!wanted) return;
      this.#remove = show(this.#shadow, {
        written,
        lang: languageAround(this),
        oncomplete: (kind, score) => {
          const detail: TowerstepCompletion = { kind, score };
          this.dispatchEvent(new CustomEvent('complete', { detail, bubbles: true }));
        },
      });
    }
  };
