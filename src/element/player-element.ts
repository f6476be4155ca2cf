import { argumentsOf } from '$lib/hanoi/listings/arguments';
import { Playback } from '$lib/player/playback.svelte';
import { readCount } from '$lib/settings/count';
import { writtenIn } from '$lib/hanoi/settings';
import { NAMES, type Name } from '$lib/hanoi/settings';
import { plainText } from '$lib/player/sentence';
import { mount, unmount } from 'svelte';
import type { TowerstepPlayer, TowerstepState } from '../../types/towerstep';
import { attributesOf, languageAround } from './host';
import PlayerRoot from './PlayerRoot.svelte';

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
  static readonly observedAttributes = NAMES;

  readonly #shadow = this.attachShadow({ mode: 'open' });
  #created: Playback | undefined;
  #view: object | undefined;
  #hasBeenShown = false;

  /** Made on first use, so that attributes set one by one are read together. */
  get #playback(): Playback {
    return (this.#created ??= new Playback(writtenIn(attributesOf(this)), {
      lang: languageAround(this),
      keepsProblems: true,
      onchange: () => this.dispatchEvent(new Event('change', { bubbles: true })),
    }));
  }

  /** For a lesson's phrases, which do more than the public methods can. */
  static playbackOf(element: Element): Playback | undefined {
    return #shadow in element ? element.#playback : undefined;
  }

  connectedCallback(): void {
    if (!this.isConnected) return;
    const playback = this.#playback;
    this.#view ??= mount(PlayerRoot, { target: this.#shadow, props: { playback } });
    if (playback.settings.autoplay && !this.#hasBeenShown) playback.resume();
    this.#hasBeenShown = true;
  }

  disconnectedCallback(): void {
    this.#created?.stop();
    if (this.#view) void unmount(this.#view);
    this.#view = undefined;
  }

  attributeChangedCallback(name: Name, _before: string | null, value: string | null): void {
    const playback = this.#created;
    if (!playback) return;
    playback.configure({ [name]: value ?? undefined });
    // Setting `move` goes there, even if it has that value already.
    if (name === 'move') playback.restart();
    if (name === 'autoplay' && playback.settings.autoplay && this.isConnected) playback.resume();
  }

  get state(): TowerstepState {
    const { moment, run, sentence, settings } = this.#playback;
    return {
      moves: moment.effects,
      totalMoves: run.size.effects,
      done: moment.done,
      sentence: plainText(sentence),
      pegs: moment.pegs.map((disks) => [...disks]),
      stack: moment.stack.map(({ call }) => ({
        name: call.name,
        args: argumentsOf(call.task, settings),
      })),
    };
  }

  /** Puts the focus in the player, where its keys work. */
  override focus(options?: FocusOptions): void {
    this.#shadow.querySelector<HTMLElement>('[data-player]')?.focus(options);
  }

  play(): void {
    this.#playback.play();
  }

  pause(): void {
    this.#playback.pause();
  }

  step(): void {
    this.#playback.step();
  }

  back(): void {
    this.#playback.back();
  }

  stepOver(): void {
    this.#playback.stepOver();
  }

  stepOut(): void {
    this.#playback.stepOut();
  }

  seek(move: bigint | number | string): void {
    this.#playback.seek(wholeNumber(move));
  }
}
