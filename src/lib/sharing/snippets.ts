import { naturalHeight } from '$lib/player/layout/arrange';
import { FILE_ENDING } from '$lib/recording/file';
import type { Settings } from '$lib/settings/schema';
import { queryOf, write } from '$lib/settings/write';
import { iframeTag, playerTag, tagOf } from './html';
import { PLAYER_SCRIPT } from './scripts';
import type { Subject } from './subject';

/** The width of a typical course page, for which an iframe's height is chosen. */
export const PAGE_WIDTH = 900;

// `site` is always the address of the site's folder, with its closing slash.

export const writtenOf = ({ playback }: Subject, view: Settings): Record<string, string> =>
  write(playback.schema, view);

export const linkTo = (site: string, subject: Subject, view: Settings): string =>
  site + (subject.program?.pathTo(view) ?? queryOf(writtenOf(subject, view)));

/** Undefined for a recording that is too long for an address. */
export function frameUrl(page: string, subject: Subject, view: Settings): string | undefined {
  const fragment = subject.program ? subject.program.fragment : '';
  return fragment === undefined ? undefined : page + queryOf(writtenOf(subject, view)) + fragment;
}

export const frameHeight = ({ program }: Subject, view: Settings): number =>
  naturalHeight({ ...view, caption: view.caption || program?.fragment }, PAGE_WIDTH);

export function iframeSnippet(site: string, subject: Subject, view: Settings): string | undefined {
  const url = frameUrl(`${site}embed/`, subject, view);
  return url && iframeTag(url, view.caption || subject.title, frameHeight(subject, view));
}

/** The element's, with the address for editing if the site's is known. */
export const attributesOf = (
  site: string | undefined,
  subject: Subject,
  view: Settings,
): Record<string, string> => ({
  ...writtenOf(subject, view),
  ...(site && subject.program && { edit: site + subject.program.pathTo(view) }),
});

export const scriptTag = (site: string): string => tagOf('script', { src: site + PLAYER_SCRIPT });

export const recordingName = ({ fileName }: Subject): string => fileName + FILE_ENDING;

/** A short recording goes inside the element, and a long one beside the page. */
export function elementSnippet(site: string, subject: Subject, view: Settings): string {
  const { program } = subject;
  const attributes = attributesOf(site, subject, view);
  const tag =
    program && !program.fragment
      ? playerTag({ src: encodeURIComponent(recordingName(subject)), ...attributes })
      : playerTag(attributes, program?.file());
  return `${scriptTag(site)}\n${tag}`;
}
