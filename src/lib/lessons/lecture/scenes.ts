import { readChart, readStoryboard } from '$lib/lessons/figures';
import type { ChartSettings, StoryboardSettings } from '$lib/lessons/figures';
import { checkIn, settingsIn, type CheckContent } from '$lib/lessons/page/slots';
import type { WrittenExercise } from '$lib/settings/exercise';
import type { Written } from '$lib/settings/schema';

type Content =
  | { readonly kind: 'title' | 'prose'; readonly html: string }
  | { readonly kind: 'player'; readonly written: Written }
  | { readonly kind: 'exercise'; readonly written: WrittenExercise }
  | { readonly kind: 'check'; readonly check: CheckContent }
  | { readonly kind: 'storyboard'; readonly storyboard: StoryboardSettings }
  | { readonly kind: 'chart'; readonly chart: ChartSettings };

/** `heading` is the HTML of the heading that it comes under. */
export type Scene = Content & { readonly heading: string };

/** Prose goes on in a new scene once it has about this many letters. */
const SCENE_LETTERS = 430;

/** A Chinese character takes the room of two letters, and a picture that of a paragraph. */
const lengthOf = (block: Element): number =>
  block.textContent.replace(/\p{sc=Han}/gu, '..').length + 250 * block.querySelectorAll('img').length;

function figureIn(block: HTMLElement): Content | undefined {
  const written = Object.fromEntries([...block.attributes].map(({ name, value }) => [name, value]));
  const { check, storyboard, chart } = block.dataset;
  if (block.localName === 'towerstep-player') return { kind: 'player', written };
  if (block.localName === 'towerstep-exercise') return { kind: 'exercise', written };
  if (check !== undefined) return { kind: 'check', check: checkIn(block) };
  if (chart !== undefined) return { kind: 'chart', chart: readChart(settingsIn(chart)) };
  if (storyboard === undefined) return undefined;
  return { kind: 'storyboard', storyboard: readStoryboard(settingsIn(storyboard)) };
}

function blocksOf(parent: Element): HTMLElement[] {
  return [...parent.children].flatMap((child) => {
    if (child.matches('.driven, .beside')) return blocksOf(child);
    return child instanceof HTMLElement ? [child] : [];
  });
}

/** In a scene a phrase has no player beside it, so it is plain text. */
const withoutPhrases = (html: string): string => html.replace(/<span data-show="[^>]*>/g, '<span>');

/** Each heading starts a scene, with the prose under it. Each figure is a scene of its own. */
export function scenesOf(article: Element): Scene[] {
  const scenes: Scene[] = [];
  let heading = '';
  let room = 0;
  for (const block of blocksOf(article)) {
    const figure = figureIn(block);
    const last = scenes.at(-1);
    if (/^h[1-6]$/.test(block.localName)) {
      heading = withoutPhrases(block.innerHTML);
      scenes.push({ kind: last ? 'prose' : 'title', heading, html: '' });
      room = last ? SCENE_LETTERS : SCENE_LETTERS / 2;
    } else if (figure) {
      scenes.push({ ...figure, heading });
    } else {
      const [html, length] = [withoutPhrases(block.outerHTML), lengthOf(block)];
      const fits = length <= room || (last?.kind === 'prose' && last.html === '');
      if (last && 'html' in last && fits) scenes.splice(-1, 1, { ...last, html: last.html + html });
      else {
        scenes.push({ kind: 'prose', heading, html });
        room = SCENE_LETTERS;
      }
      room -= length;
    }
  }
  return scenes;
}
