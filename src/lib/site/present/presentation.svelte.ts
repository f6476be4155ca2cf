import type { PresenterControls } from '$lib/player/keys';
import { CARDS } from '$lib/player/layout/arrange';
import type { Panel } from '$lib/settings/schema';

/** More than this cannot be read from the back of a room. */
const MAX_CARDS = 3;

const isCard = (panel: Panel): boolean => CARDS.some((card) => card === panel);

export class Presentation implements PresenterControls {
  /** In the order that they were revealed. Undefined when not presenting. */
  panels = $state.raw<readonly Panel[]>();
  blank = $state(false);

  /** Starts with the pictures and the sentence, which leaves the code to be guessed. */
  start(shown: readonly Panel[]): void {
    const cards = CARDS.filter((card) => shown.includes(card)).slice(0, 2);
    this.panels = cards.length === 0 || shown.includes('sentence') ? [...cards, 'sentence'] : cards;
    this.fillScreen();
  }

  fillScreen(): void {
    // Where full screen is refused, the presentation still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => undefined);
  }

  exit(): void {
    this.panels = undefined;
    this.blank = false;
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  toggleBlank(): void {
    this.blank = !this.blank;
  }

  /** A fourth card takes the place of the one revealed last. */
  toggle(panel: Panel): void {
    const { panels = [] } = this;
    if (panels.includes(panel)) {
      if (panels.length > 1) this.panels = panels.filter((other) => other !== panel);
    } else {
      const displaced = isCard(panel) ? panels.filter(isCard)[MAX_CARDS - 1] : undefined;
      this.panels = [...panels.filter((other) => other !== displaced), panel];
    }
  }
}
