import { naturalHeight } from '$lib/player/layout/arrange';
import type { Settings } from '$lib/settings/schema';
import { queryOf, writeSettings } from '$lib/settings/write';
import { escapeHtml } from './html';

/** The width of a typical course page, for which an iframe's height is chosen. */
export const PAGE_WIDTH = 900;

// `site` is always the address of the site's folder, with its closing slash.

export const linkTo = (site: string, view: Settings): string => site + queryOf(writeSettings(view));

export const frameHeight = (view: Settings): number => naturalHeight(view, PAGE_WIDTH);

export function iframeSnippet(site: string, view: Settings, title: string): string {
  const source = escapeHtml(linkTo(`${site}embed/`, view));
  return `<iframe src="${source}" title="${escapeHtml(title)}" width="100%" height="${frameHeight(view)}" style="border: 0" allow="clipboard-write"></iframe>`;
}

export function elementTag(view: Settings): string {
  const attributes = Object.entries(writeSettings(view)).map(
    ([name, value]) => ` ${name}="${escapeHtml(value)}"`,
  );
  return `<towerstep-player${attributes.join('')}></towerstep-player>`;
}

export const elementSnippet = (site: string, view: Settings): string =>
  `<script src="${escapeHtml(site)}towerstep.js"></script>\n${elementTag(view)}`;
