import { naturalHeight } from '$lib/player/layout/arrange';
import { writeSettings, type SolverSettings } from '$lib/hanoi/settings';
import { queryOf } from '$lib/settings/write';
import { iframeTag, tagOf } from './html';
import { PLAYER_SCRIPT } from './scripts';

/** The width of a typical course page, for which an iframe's height is chosen. */
export const PAGE_WIDTH = 900;

// `site` is always the address of the site's folder, with its closing slash.

export const linkTo = (site: string, view: SolverSettings): string =>
  site + queryOf(writeSettings(view));

export const frameHeight = (view: SolverSettings): number => naturalHeight(view, PAGE_WIDTH);

export const iframeSnippet = (site: string, view: SolverSettings, title: string): string =>
  iframeTag(linkTo(`${site}embed/`, view), title, frameHeight(view));

export const elementTag = (view: SolverSettings): string =>
  tagOf('towerstep-player', writeSettings(view));

export const scriptTag = (site: string): string => tagOf('script', { src: site + PLAYER_SCRIPT });

export const elementSnippet = (site: string, view: SolverSettings): string =>
  `${scriptTag(site)}\n${elementTag(view)}`;
