import type { WrittenExercise } from '$lib/exercises/settings';
import type { SolverSettings } from '$lib/hanoi/settings';
import { inlineFonts } from './fonts';
import { elementPage, inlineScript, tagOf } from './html';
import { fetchOwn } from './own-files';
import { LESSONS_SCRIPT, PLAYER_SCRIPT } from './scripts';
import { elementTag } from './snippets';

// Each of these is one HTML file that needs no network.

async function fileOf(
  scriptUrl: string,
  page: { title: string; lang: string; main: string },
  then = '',
): Promise<Blob> {
  const [source, css] = await Promise.all([fetchOwn(scriptUrl), inlineFonts()]);
  const script = inlineScript(await source.text()) + then;
  return new Blob([elementPage({ ...page, css, script })], { type: 'text/html' });
}

export const singleFile = (
  site: string,
  view: SolverSettings,
  title: string,
  lang: string,
): Promise<Blob> =>
  fileOf(
    site + PLAYER_SCRIPT,
    { title, lang, main: elementTag(view) },
    // With the focus in the player, keys and clickers work from the start.
    inlineScript(`document.querySelector('towerstep-player').focus()`),
  );

export const exerciseFile = (
  site: string,
  written: WrittenExercise,
  title: string,
  lang: string,
): Promise<Blob> =>
  fileOf(site + LESSONS_SCRIPT, { title, lang, main: tagOf('towerstep-exercise', written) });
