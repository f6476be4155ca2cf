import type { Definition, Image, Root } from 'mdast';
import { lookup } from 'mrmime';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { visit } from 'unist-util-visit';
import type { Report } from './report';

export interface Surroundings {
  /** The lesson's folder, where its images are looked for. */
  readonly folder: string;
  /** Rewrites a link that has no scheme. */
  readonly link?: (url: string) => string;
}

const MAX_IMAGE_MB = 10;
const SAFE_SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];

/** As a browser would read it. One letter is a Windows drive. */
function schemeOf(url: string): string | undefined {
  const scheme = URL.canParse(url) ? new URL(url).protocol : undefined;
  return scheme?.length === 2 ? undefined : scheme;
}

function inlined({ url, ...node }: Image | Definition, folder: string, report: Report): string {
  const scheme = schemeOf(url);
  if (scheme === 'data:') return url;
  if (scheme === 'http:' || scheme === 'https:' || url.startsWith('//')) {
    report.warn(node, `The image ${url} is not in the page, and will need the network.`);
    return url;
  }
  const name = url.replaceAll('\\', '/').replace(/(%[\da-f]{2})+/gi, (escaped) => {
    return Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();
  });
  const path = resolve(folder, name);
  const type = lookup(name);
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file?.isFile()) report.error(node, `There is no image at ${path}.`);
  else if (!type?.startsWith('image/')) {
    report.error(node, `“${url}” is not an image. Use PNG, JPEG, GIF, WebP or SVG.`);
  } else if (file.size > MAX_IMAGE_MB * 2 ** 20) {
    report.error(node, `“${url}” is larger than the limit of ${MAX_IMAGE_MB} MB.`);
  } else return `data:${type};base64,${readFileSync(path, 'base64')}`;
  return url;
}

/** Puts images into the page, and refuses links that would run something. */
export function resolveReferences(tree: Root, { folder, link }: Surroundings, report: Report): void {
  const pictured = new Set<string>();
  const linked = new Set<string>();
  visit(tree, 'imageReference', ({ identifier }) => void pictured.add(identifier));
  visit(tree, 'linkReference', ({ identifier }) => void linked.add(identifier));

  visit(tree, (node) => {
    if (node.type !== 'image' && node.type !== 'link' && node.type !== 'definition') return;
    const defines = (users: Set<string>): boolean =>
      node.type === 'definition' && users.has(node.identifier);
    const scheme = schemeOf(node.url);
    if ((node.type === 'link' || defines(linked)) && scheme && !SAFE_SCHEMES.includes(scheme)) {
      report.error(node, `A link may not use ${scheme} Use ${SAFE_SCHEMES.join(' ')} or a path.`);
    } else if (node.type !== 'link' && (node.type === 'image' || defines(pictured))) {
      node.url = inlined(node, folder, report);
    } else if (!scheme && link) node.url = link(node.url);
    else if (!scheme && !/^(#|\/\/|$)/.test(node.url)) {
 report.warn(node, `The link ${node.url} works only if that is published beside the page. A web address begins with https://.`);
 }
  });
}
