import { naturalHeight } from '$lib/player/layout/arrange';
import type { Settings } from '$lib/settings/schema';
import { queryOf, writeSettings } from '$lib/settings/write';
import { iframeTag, tagOf } from './html';
import { PLAYER_SCRIPT } from './scripts';

/** The width of a typical course page, for which an iframe's height is chosen. */
export const PAGE_WIDTH = 900;

// `site` is always the address of the site's folder, with its closing slash.

export const linkTo = (site: string, view: Settings): string => site + queryOf(writeSettings(view));

export const frameHeight = (view: Settings): number => naturalHeight(view, PAGE_WIDTH);

export const iframeSnippet = (site: string, view: Settings, title: string): string =>
  iframeTag(linkTo(`${site}embed/`, view), title, frameHeight(view));

export const elementTag = (view: Settings): string =>
  tagOf('towerstep-player', writeSettings(view));

export const scriptTag = (site: string): string => tagOf('script', { src: site + PLAYER_SCRIPT });

export const elementSnippet = (site: string, view: Settings): string =>
  `${scriptTag(site)}\n${elementTag(view)}`;
