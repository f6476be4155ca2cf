import { dwellMs, SPEEDS } from '$lib/player/pace';
import type { Repeatable } from '$lib/player/playback.svelte';
import Player from '$lib/player/Player.svelte';
import { plainText } from '$lib/player/sentence';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import type { Settings } from '$lib/settings/schema';
import { write } from '$lib/settings/write';
import { flushSync, mount, unmount } from 'svelte';
import { resolveColour } from '../freeze';
import { fontsFor, svgOfPlayer } from '../picture';
import { PICTURE, stepsOf } from './steps';

/** One step of a run, for a slide or a frame. */
export interface Still {
  /** Of the size of `PICTURE`. */
  readonly svg: Blob;
  readonly sentence: string;
  /** The colours of its background and its text, such as `#f6f5f1`. */
  readonly paper: string;
  readonly ink: string;
  /** How long play would stay on it. */
  readonly ms: number;
}

export interface Watcher {
  readonly signal: AbortSignal;
  onprogress(done: number): void;
}

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Each step as the player draws it. That is done out of sight, in a player of its own. */
export async function* stillsOf(
  source: Repeatable,
  view: Settings,
  { signal, onprogress }: Watcher,
): AsyncGenerator<Still> {
  const pictures = (['board', 'tree'] as const).filter((panel) => source.has(panel));
  const chosen = pictures.filter((panel) => view.panels.includes(panel));
  // At this speed nothing is animated.
  const still = {
    speed: Math.max(...SPEEDS),
    autoplay: false,
    caption: '',
    theme: view.theme === 'dark' ? 'dark' : 'light',
  } as const;
  const playback = source.another(
    write(source.schema, { ...view, ...still, panels: chosen.length > 0 ? chosen : pictures }),
  );
  const target = Object.assign(document.createElement('div'), { inert: true });
  target.style.cssText = `position:fixed;top:0;right:200%;width:${PICTURE.width}px;height:${PICTURE.height}px`;
  document.body.append(target);
  const player = mount(Player, { target, props: { playback } });
  try {
    // The player measures itself, and then each of its pictures does.
    for (let frames = 0; frames < 3; frames++) await nextFrame();
    const root = target.querySelector('[data-player]') ?? target;
    const { backgroundColor, color } = getComputedStyle(root);
    const [paper, ink] = [resolveColour(backgroundColor).hex, resolveColour(color).hex];
    const fonts = await fontsFor(root);
    for (const [index, cursor] of stepsOf(playback.run, view).entries()) {
      signal.throwIfAborted();
      flushSync(() => playback.jump(cursor));
      // There is nothing to press, but a run that is cut off still has to say why.
      const isLast = cursor.position === playback.run.stop;
      const sentence = plainText({ ...playback.sentence, ...(!isLast && { invitation: '' }) });
      const ms = dwellMs(playback.moment.arrival, sentence, view.steps) / view.speed;
      yield { svg: svgOfPlayer(root, sentence, fonts), sentence, paper, ink, ms };
      onprogress(index + 1);
      await yieldToBrowser();
    }
  } finally {
    void unmount(player);
    target.remove();
  }
}
