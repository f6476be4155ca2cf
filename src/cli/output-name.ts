import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { destinationOf } from './replace-file';

/** How each kind of output is named, and how its bytes begin. */
const PAGE = { name: /^\.html?$/i, extension: '.html', start: /^<!doctype html>\n<html lang=/ };
const PACKAGE = { name: /^\.zip$/i, extension: '.zip', start: /^PK[^]{28}imsmanifest\.xml/ };
const MARKDOWN = /^\.(?:md|markdown|mdown|mkd|mdx|rmd|qmd)$/i;

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

function startOf(path: string): string {
  const start = Buffer.alloc(64);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString('latin1');
}

export interface Sources {
  readonly lesson: string;
  readonly images: readonly string[];
}

/** Why writing a build to `output` would lose someone's work, if it would. */
export async function objectionTo(
  output: string,
  { lesson, images }: Sources,
  scorm: boolean,
): Promise<string | undefined> {
  const existing = statSync(output, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return undefined;
  if (isSameFile(lesson, output)) return 'That is the lesson itself. Choose another name.';
  if (images.some((image) => isSameFile(image, output))) {
    return 'That is one of the lesson’s images. Choose another name.';
  }

  const kind = scorm ? PACKAGE : PAGE;
  const advice = `Choose a name that ends in ${kind.extension}.`;
  const destination = await destinationOf(output);
  if ([output, destination].some((path) => MARKDOWN.test(extname(path.trimEnd())))) {
    return `That is a Markdown file, which build never writes. ${advice}`;
  }
  if (!existing?.size || kind.name.test(extname(destination))) return undefined;
  // Under any other name, only an earlier build may be replaced.
  if (kind.start.test(startOf(output))) return undefined;
  return `That file is not an earlier build, and would be lost. ${advice}`;
}
