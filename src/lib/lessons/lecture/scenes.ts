import { figureIn, type Figure } from '$lib/lessons/page/figure';
import {
  attributesOf,
  checkIn,
  recordingIn,
  settingsIn,
  taskNameOf,
  type CheckContent,
} from '$lib/lessons/page/slots';
import type { WrittenExercise } from '$lib/exercises/settings';
import type { Written } from '$lib/settings/schema';

/** Words to show under a player, and the view that they speak of. */
export interface Cue {
  readonly html: string;
  readonly written: Written;
}

type Content =
  | { readonly kind: 'title' | 'prose'; readonly html: string }
  | {
      readonly kind: 'player';
      readonly written: Written;
      readonly cues: readonly Cue[];
      readonly recording?: string;
    }
  | { readonly kind: 'exercise'; readonly written: WrittenExercise; readonly task: string }
  | { readonly kind: 'check'; readonly check: CheckContent }
  | Figure;

/** `heading` is the HTML of the heading that it comes under. */
export type Scene = Content & { readonly heading: string };

/** Prose goes on in a new scene once it has about this many letters. */
const SCENE_LETTERS = 430;

/** A Chinese character takes the room of two letters, and a picture that of a paragraph. */
const lengthOf = (block: Element): number =>
  block.textContent.replace(/\p{sc=Han}/gu, '..').length +
  250 * block.querySelectorAll('img').length;

const PHRASE = /<span data-show="[^>]*>/g;

function contentOf(block: HTMLElement): Content | undefined {
  if (block.matches('.driven')) return drivenPlayer(block);
  const written = attributesOf(block);

  if (block.localName === 'towerstep-player')
    return { kind: 'player', written, cues: [], recording: recordingIn(block) };
  if (block.localName === 'towerstep-exercise')
    return { kind: 'exercise', written, task: taskNameOf(block) };
  return 'check' in block.dataset ? { kind: 'check', check: checkIn(block) } : figureIn(block);
}

/** A step for each phrase, and one for each block that has none. */
function drivenPlayer(group: Element): Content {
  const player = group.querySelector('towerstep-player') ?? group;
  const own = attributesOf(player);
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
  return { kind: 'player', written: own, cues, recording: recordingIn(player) };
}

/** Each heading starts a scene, with the prose under it. Each figure is a scene of its own, and a
 * driven player takes its phrases with it. */
export function scenesOf(article: Element): Scene[] {
  const scenes: Scene[] = [];
  let heading = '';
  let room = 0;
  for (const block of article.querySelectorAll<HTMLElement>(':scope > *')) {
    const figure = contentOf(block);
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
