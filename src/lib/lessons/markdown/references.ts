import type { Definition, Image, Root } from 'mdast';
import { lookup } from 'mrmime';
import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { visit } from 'unist-util-visit';
import { placeholderOf, type LocalImage } from './images';
import type { LessonReport } from './report';

export interface Surroundings {
  /** The lesson's folder, where its images are looked for. */
  readonly folder: string;
  /** Rewrites a link that has no scheme. */
  readonly link?: (url: string) => string;
}

const MB = 2 ** 20;
const MAX_IMAGE_MB = 10;
const MAX_TOTAL_MB = 100;
const SAFE_SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];

/** As a browser would read it. One letter is a Windows drive. */
function schemeOf(url: string): string | undefined {
  const scheme = URL.canParse(url) ? new URL(url).protocol : undefined;
  return scheme?.length === 2 ? undefined : scheme;
}

/** Undefined unless it is a file that can be read. */
export function sizeOf(path: string): number | undefined {
  try {
    accessSync(path, constants.R_OK);
    const file = statSync(path);
    return file.isFile() ? file.size : undefined;
  } catch {
    return undefined;
  }
}

class ImageFinder {
  /** Those that cannot be used are here too, so that a preview can watch for them. */
  readonly images: LocalImage[] = [];
  private total = 0;

  constructor(
    private readonly folder: string,
    private readonly report: LessonReport,
  ) {}

  /** The page holds an image's data once for each of its `uses`. */
  urlOf(node: Image | Definition, uses: number): string {
    const { report } = this;
    const { url } = node;
    const scheme = schemeOf(url);
    if (scheme === 'data:') return url;
    if (scheme === 'http:' || scheme === 'https:' || url.startsWith('//')) {
      report.warn(node, `The image ${url} is not in the page, and will need the network.`);
      return url;
    }
    const name = url.replaceAll('\\', '/').replace(/(%[\da-f]{2})+/gi, (escaped) => {
      return Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();
    });
    const [path, type = ''] = [resolve(this.folder, name), lookup(name)];
    const size = sizeOf(path);
    if (size === undefined) report.error(node, `There is no image at ${path} that can be read.`);
    else if (!type.startsWith('image/')) {
      report.error(node, `“${url}” is not an image. Use PNG, JPEG, GIF, WebP or SVG.`);
    } else if (size > MAX_IMAGE_MB * MB) {
      report.error(node, `“${url}” is larger than the limit of ${MAX_IMAGE_MB} MB.`);
    } else if (this.total <= MAX_TOTAL_MB * MB && (this.total += size * uses) > MAX_TOTAL_MB * MB) {
      report.error(
        node,
        `With “${url}”, the images are over the limit of ${MAX_TOTAL_MB} MB in all. Each counts as often as it is shown.`,
      );
    }
    return placeholderOf(this.images.push({ path, type }) - 1);
  }
}

/** Gives each local image a placeholder, and refuses links that would run something. */
export function resolveReferences(
  tree: Root,
  { folder, link }: Surroundings,
  report: LessonReport,
): LocalImage[] {
  const finder = new ImageFinder(folder, report);
  const [pictured, linked] = [new Map<string, number>(), new Map<string, number>()];
  visit(tree, (node) => {
    if (node.type !== 'imageReference' && node.type !== 'linkReference') return;
    const uses = node.type === 'imageReference' ? pictured : linked;
    uses.set(node.identifier, (uses.get(node.identifier) ?? 0) + 1);
  });

  visit(tree, (node) => {
    if (node.type !== 'image' && node.type !== 'link' && node.type !== 'definition') return;
    const usesIn = (uses: Map<string, number>): number =>
      node.type === 'definition' ? (uses.get(node.identifier) ?? 0) : 0;
    const scheme = schemeOf(node.url);
    if ((node.type === 'link' || usesIn(linked)) && scheme && !SAFE_SCHEMES.includes(scheme)) {
      report.error(node, `A link may not use ${scheme} Use ${SAFE_SCHEMES.join(' ')} or a path.`);
    } else if (node.type !== 'link' && (node.type === 'image' || usesIn(pictured))) {
      node.url = finder.urlOf(node, usesIn(pictured) + usesIn(linked) || 1);
    } else if (!scheme && link) {
      node.url = link(node.url);
      // A browser would show it as text, in an encoding that it has to guess.
      if (node.url.endsWith('.md')) node.data = { hProperties: { download: true } };
    } else if (!scheme && !/^(#|\/\/|$)/.test(node.url)) {
      report.warn(
        node,
        `The link ${node.url} works only if that is published beside the page. A web address begins with https://.`,
      );
    }
  });
  return finder.images;
}
