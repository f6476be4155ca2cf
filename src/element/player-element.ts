import { SolverPlayback } from '$lib/hanoi/player/playback.svelte';
import { NAMES, writtenIn } from '$lib/hanoi/settings';
import type { Playback, PlaybackOptions } from '$lib/player/playback.svelte';
import { playerWordsFor } from '$lib/player/words';
import { readCount } from '$lib/settings/count';
import { namedIn } from '$lib/settings/read';
import { COMMON_NAMES, type Written } from '$lib/settings/schema';
import { mount, unmount, untrack } from 'svelte';
import type { TowerstepPlayer, TowerstepState } from '../../types/towerstep';
import { attributesOf, languageAround, pageParsed, webAddress } from './host';
import { Notice } from './notice';
import PlayerRoot from './PlayerRoot.svelte';
import { stateOf } from './state';

function wholeNumber(value: unknown): bigint {
  if (typeof value === 'bigint') return value;
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  if (typeof value === 'string') {
    const count = /^\s*-?\d+\s*$/.test(value) ? BigInt(value) : readCount(value);
    if (count !== undefined) return count;
  }
  throw new RangeError(`seek() takes a whole number, not "${String(value)}"`);
}

export class PlayerElement extends HTMLElement implements TowerstepPlayer {
  static readonly observedAttributes = [...new Set([...NAMES, ...COMMON_NAMES, 'src', 'edit'])];

  readonly #shadow = this.attachShadow({ mode: 'open' });
  readonly #notice = new Notice(this.#shadow);
  #shown: Playback | undefined;
  #root: object | undefined;
  #hasBeenShown = false;
  /** The recording that is loading or on show: its address, or its script element. */
  #source: string | Element | undefined;
  /** Counts loads, so that one that has been overtaken is dropped. */
  #loads = 0;

  constructor() {
    super();
    // The parser adds an inline recording only after it has made this element.
    new MutationObserver(() => this.#followSource()).observe(this, { childList: true });
  }

  /** For a lesson's phrases, which do more than the public methods can. */
  static playbackOf(element: Element): Playback | undefined {
    return #shadow in element ? element.#playback : undefined;
  }

  /** A solver's is made on first use, so that attributes set one by one are read together. */
  get #playback(): Playback | undefined {
    if (!this.#wantedSource)
      this.#shown ??= new SolverPlayback(writtenIn(attributesOf(this)), this.#options);
    return this.#shown;
  }

  get #wantedSource(): string | Element | undefined {
    const inline = this.querySelector(':scope > script[type="application/json" i]');
    return this.getAttribute('src')?.trim() || inline || undefined;
  }

  get #options(): PlaybackOptions {
    return {
      lang: languageAround(this),
      keepsProblems: true,
      onchange: () => this.dispatchEvent(new Event('change', { bubbles: true })),
    };
  }

  connectedCallback(): void {
    // A lesson's check adds its explanation while Svelte is rendering, when no state may be set.
    untrack(() => {
      this.#followSource();
      this.#draw();
    });
  }

  disconnectedCallback(): void {
    this.#shown?.stop();
    this.#erase();
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (name === 'src') return this.#followSource();
    if (name === 'edit') return this.#redraw();
    const playback = this.#shown;
    if (!playback) return;
    playback.configure({ [name]: value ?? undefined });
    // Setting `move` goes there, even if it has that value already.
    if (name === 'move') playback.restart();
    if (name === 'autoplay' && playback.settings.autoplay && this.isConnected) playback.resume();
  }

  #erase(): void {
    if (this.#root) void unmount(this.#root);
    this.#root = undefined;
  }

  #redraw(): void {
    if (!this.#root) return;
    this.#erase();
    this.#draw();
  }

  #draw(): void {
    const playback = this.isConnected ? this.#playback : undefined;
    if (!playback) return;
    const editUrl = webAddress(this.getAttribute('edit'));
    this.#root ??= mount(PlayerRoot, { target: this.#shadow, props: { playback, editUrl } });
    if (playback.settings.autoplay && !this.#hasBeenShown) playback.resume();
    this.#hasBeenShown = true;
  }

  #followSource(): void {
    const source = this.#wantedSource;
    if (source === this.#source) return;
    this.#source = source;
    this.disconnectedCallback();
    this.#shown = undefined;
    this.#hasBeenShown = false;
    this.#loads++;
    this.#notice.remove();
    if (source) void this.#load(source);
    else this.#draw();
  }

  async #load(source: string | Element): Promise<void> {
    const load = ++this.#loads;
    const written = (): Written => namedIn(attributesOf(this), COMMON_NAMES);
    const words = playerWordsFor(written().lang ?? languageAround(this));
    this.#notice.show(words.loading);
    // A script that is already in the page is known only once all of that has been parsed.
    const opened = await pageParsed()
      .then(async () => {
        const { openRecording } = await import('./recordings');
        const given = typeof source === 'string' ? { url: source } : { text: source.textContent };
        return openRecording(given, written, this.#options);
      })
      .catch(({ message: url }: Error) => ({ failure: words.missingScript(url) }));
    if (load !== this.#loads) return;
    if ('failure' in opened) {
      this.#notice.show(opened.failure, [words.again, () => void this.#load(source)]);
      this.dispatchEvent(new ErrorEvent('error', { message: opened.failure }));
    } else {
      const hadFocus = this.#shadow.activeElement !== null;
      this.#notice.remove();
      this.#shown = opened;
      this.#draw();
      if (hadFocus) this.focus({ preventScroll: true });
      this.dispatchEvent(new Event('load'));
    }
  }

  get state(): TowerstepState {
    return stateOf(this.#playback);
  }

  /** Puts the focus in the player, where its keys work. */
  override focus(options?: FocusOptions): void {
    const player = this.#shadow.querySelector<HTMLElement>('[data-player]');
    // While a recording loads, its notice holds the focus for it.
    (player ?? this.#notice).focus(options);
  }

  play(): void {
    this.#playback?.play();
  }

  pause(): void {
    this.#playback?.pause();
  }

  step(): void {
    this.#playback?.step();
  }

  back(): void {
    this.#playback?.back();
  }

  stepOver(): void {
    this.#playback?.stepOver();
  }

  stepOut(): void {
    this.#playback?.stepOut();
  }

  seek(move: bigint | number | string): void {
    const number = wholeNumber(move);
    this.#playback?.seek(number);
  }
}
