import {
  readChart,
  readStoryboard,
  type ChartSettings,
  type StoryboardSettings,
} from '$lib/lessons/figures';
import { checkIn, settingsIn, taskNameOf, type CheckContent } from '$lib/lessons/page/slots';
import type { WrittenExercise } from '$lib/exercises/settings';
import type { Written } from '$lib/settings/schema';

/** Words to show under a player, and the view that they speak of. */
export interface Cue {
  readonly html: string;
  readonly written: Written;
}

type Content =
  | { readonly kind: 'title' | 'prose'; readonly html: string }
  | { readonly kind: 'player'; readonly written: Written; readonly cues: readonly Cue[] }
  | { readonly kind: 'exercise'; readonly written: WrittenExercise; readonly task: string }
  | { readonly kind: 'check'; readonly check: CheckContent }
  | { readonly kind: 'storyboard'; readonly storyboard: StoryboardSettings }
  | { readonly kind: 'chart'; readonly chart: ChartSettings };

/** `heading` is the HTML of the heading that it comes under. */
export type Scene = Content & { readonly heading: string };

/** Prose goes on in a new scene once it has about this many letters. */
const SCENE_LETTERS = 430;

/** A Chinese character takes the room of two letters, and a picture that of a paragraph. */
const lengthOf = (block: Element): number =>
  block.textContent.replace(/\p{sc=Han}/gu, '..').length +
  250 * block.querySelectorAll('img').length;

const PHRASE = /<span data-show="[^>]*>/g;

const attributesOf = ({ attributes }: Element): Record<string, string> =>
  Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));

function figureIn(block: HTMLElement): Content | undefined {
  if (block.matches('.driven')) return drivenPlayer(block);
  const written = attributesOf(block);
  const { check, storyboard, chart } = block.dataset;
  if (block.localName === 'towerstep-player') return { kind: 'player', written, cues: [] };
  if (block.localName === 'towerstep-exercise')
    return { kind: 'exercise', written, task: taskNameOf(block) };
  if (check !== undefined) return { kind: 'check', check: checkIn(block) };
  if (chart !== undefined) return { kind: 'chart', chart: readChart(settingsIn(chart)) };
  if (storyboard === undefined) return undefined;
  return { kind: 'storyboard', storyboard: readStoryboard(settingsIn(storyboard)) };
}

/** A step for each phrase, and one for each block that has none. */
function drivenPlayer(group: Element): Content {
  const own = attributesOf(group.querySelector('towerstep-player') ?? group);
  const cues: Cue[] = [];
  for (const block of group.querySelectorAll(':scope > .beside > *')) {
    const phrases = [...block.querySelectorAll<HTMLElement>('[data-show]')];
    if (phrases.length === 0) {
      cues.push({ html: block.outerHTML, written: cues.at(-1)?.written ?? own });
    }
    phrases.forEach((phrase, index) => {
      let place = 0;
      const html = block.outerHTML.replace(PHRASE, () =>
        place++ === index ? '<span class="cue">' : '<span>',
      );
      cues.push({ html, written: settingsIn(phrase.dataset.show) });
    });
  }
  return { kind: 'player', written: own, cues };
}

/** Each heading starts a scene, with the prose under it. Each figure is a scene of its own, and a
 * driven player takes its phrases with it. */
export function scenesOf(article: Element): Scene[] {
  const scenes: Scene[] = [];
  let heading = '';
  let room = 0;
  for (const block of article.querySelectorAll<HTMLElement>(':scope > *')) {
    const figure = figureIn(block);
    const last = scenes.at(-1);
    if (/^h[1-6]$/.test(block.localName)) {
      heading = block.innerHTML;
      scenes.push({ kind: last ? 'prose' : 'title', heading, html: '' });
      room = last ? SCENE_LETTERS : SCENE_LETTERS / 2;
    } else if (figure) {
      scenes.push({ ...figure, heading });
    } else {
      const [html, length] = [block.outerHTML, lengthOf(block)];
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
