import { namedIn } from '$lib/settings/read';
import { COMMON_NAMES, type Written } from '$lib/settings/schema';
import { holdsRecording } from '$lib/recording/fragment';
import { givenIn, queryOf } from '$lib/settings/write';
import { naturalHeight } from '$lib/player/layout/arrange';
import { exerciseInQuery } from '$lib/exercises/settings';
import { readSettings, writtenIn } from '$lib/hanoi/settings';

// What is posted holds nothing private, so any host may hear it.

function place(name: string, written: Written): HTMLElement {
  const element = document.createElement(name);
  for (const [key, value] of givenIn(written)) element.setAttribute(key, value);
  document.querySelector('main')?.append(element);
  return element;
}

/** Canvas resizes the frame on this message. */
function askForHeight(element: HTMLElement, wanted: () => number): void {
  let asked: number | undefined;
  new ResizeObserver(() => {
    const height = wanted();
    if (height > 0 && height !== asked) {
      parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    }
    asked = height;
  }).observe(element);
}

/** Makes the embed page: one player or exercise, set from the URL. */
export function fillFrame(): void {
  const query = new URLSearchParams(location.search);
  const { settings } = readSettings(writtenIn(query));
  // A frame has no page around it to take a language from.
  document.documentElement.lang = (settings.lang ?? navigator.language).replaceAll('_', '-');

  const exercise = exerciseInQuery(query);
  if (holdsRecording(location.hash)) {
    const written = namedIn(query, COMMON_NAMES);
    const edit = `../code/${queryOf({ lang: written.lang })}${location.hash}`;
    const player = place('towerstep-player', { ...written, src: location.hash, edit });
    // Another recording's address differs only in its fragment, which loads no new page.
    addEventListener('hashchange', () => location.reload());
    return askForHeight(player, () => naturalHeight({ ...settings, caption: edit }, innerWidth));
  }
  if (exercise.kind === undefined) {
    const player = place('towerstep-player', writtenIn(query));
    return askForHeight(player, () => naturalHeight(settings, innerWidth));
  }
  const element = place('towerstep-exercise', exercise);
  askForHeight(element, () => Math.ceil(element.getBoundingClientRect().height));
  element.addEventListener('complete', (event) => {
    const { detail } = event as CustomEvent;
    parent.postMessage({ subject: 'towerstep.complete', type: 'complete', ...detail }, '*');
  });
}
