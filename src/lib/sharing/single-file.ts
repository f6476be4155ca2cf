import type { WrittenExercise } from '$lib/exercises/settings';
import type { Settings } from '$lib/settings/schema';
import { inlineFonts } from './fonts';
import { elementPage, FOCUS_PLAYER, inlineScripts, playerTag, tagOf } from './html';
import { fetchOwn } from './own-files';
import { LESSONS_SCRIPT, PLAYER_SCRIPT } from './scripts';
import { attributesOf } from './snippets';
import type { Subject } from './subject';

// Each of these is one HTML file that needs no network.

async function fileOf(
  scriptUrls: readonly string[],
  page: { title: string; lang: string; main: string },
  ...then: string[]
): Promise<Blob> {
  const fetching = scriptUrls.map(async (url) => (await fetchOwn(url)).text());
  const [css = '', ...sources] = await Promise.all([inlineFonts(), ...fetching]);
  const script = inlineScripts([...sources, ...then]);
  return new Blob([elementPage({ ...page, css, script })], { type: 'text/html' });
}

/** `site` is where this page is, and `publicSite` where others can reach it, if they can. */
export function singleFile(
  site: string,
  publicSite: string | undefined,
  subject: Subject,
  view: Settings,
): Promise<Blob> {
  const { program, title, playback } = subject;
  const main = playerTag(attributesOf(publicSite, subject, view), program?.file());
  return fileOf(
    [...(program?.scripts ?? []), PLAYER_SCRIPT].map((name) => site + name),
    { title: view.caption || title, lang: playback.words.tag, main },
    FOCUS_PLAYER,
  );
}

export const exerciseFile = (
  site: string,
  written: WrittenExercise,
  title: string,
  lang: string,
): Promise<Blob> =>
  fileOf([site + LESSONS_SCRIPT], { title, lang, main: tagOf('towerstep-exercise', written) });
