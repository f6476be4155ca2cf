import { isIdle } from '$lib/player/focus';
import { KEYS, pressKey, type PresenterControls } from '$lib/player/keys';
import type { Playback } from '$lib/player/playback.svelte';
import { CARDS } from '$lib/player/layout/arrange';
import type { Panel } from '$lib/settings/schema';

/** More than this cannot be read from the back of a room. */
const MAX_CARDS = 3;

const isCard = (panel: Panel): boolean => CARDS.some((card) => card === panel);

interface Keyed {
  press(event: KeyboardEvent): void;
  focus(): void;
}

export class Presentation implements PresenterControls {
  /** In the order that they were revealed. Undefined when not presenting. */
  panels = $state.raw<readonly Panel[]>();
  blank = $state(false);

  /** Starts with the pictures and the sentence, which leaves the code to be guessed. */
  start(playback: Playback): void {
    const shown = playback.settings.panels.filter((panel) => playback.has(panel));
    const cards = CARDS.filter((card) => shown.includes(card)).slice(0, 2);
    this.panels = cards.length === 0 || shown.includes('sentence') ? [...cards, 'sentence'] : cards;
    this.fillScreen();
  }

  /** A key that is not for presenting goes on to the player. */
  press(event: KeyboardEvent, playback: Playback, player: Keyed | undefined): void {
    const wasClicked = isIdle(event);
    if (this.blank) {
      // The key that wakes a blank screen does nothing else.
      this.toggleBlank();
      event.preventDefault();
    } else if (this.panels && pressKey(event, KEYS.presenting, playback, this)) {
      // Otherwise the clicked control would get a focus ring, for the whole room to see.
      if (wasClicked) player?.focus();
    } else {
      player?.press(event);
    }
  }

  /** To a slider ↓ means less, and to a clicker it means next. */
  readonly hearsFirst = ({ target }: KeyboardEvent): boolean =>
    this.blank || (!!this.panels && target instanceof Element && target.matches('[type=range]'));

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
