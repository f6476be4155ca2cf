import { withImages } from '$lib/lessons/markdown/images';

import { scormPackage } from '$lib/sharing/scorm-package';
import { statSync } from 'node:fs';
import { format, parse } from 'node:path';
import { readFlags } from './flags';
import { fileError } from './input';
import { lessonOptions, pageOf, readLesson } from './lesson';
import { isClosedPipe } from './output';
import { objectionTo, type OutputKind } from './output-name';
import { replaceFile } from './replace-file';
import { UsageError } from './usage';

const PAGE: OutputKind = {
  command: 'build',
  noun: 'build',
  extension: '.html',
  name: /\.html?$/i,
  start: /^<!doctype html>\n<html lang=/,
  source: 'a Markdown file',
  sourceName: /\.(?:md|markdown|mdown|mkd|mdx|rmd|qmd)$/i,
};
const PACKAGE = {
  ...PAGE,
  extension: '.zip',
  name: /\.zip$/i,
  start: /^PK[^]{28}imsmanifest\.xml/,
};

export async function build(args: string[]): Promise<void> {
  const { values, switches, positionals } = readFlags(args, ['output', 'lang', 'site'], ['scorm']);
  const [file, extra] = positionals;
  if (file === undefined)
    throw new UsageError('Name the lesson, as in “towerstep build lesson.md”.');
  if (extra !== undefined) {
    throw new UsageError(`build takes one lesson. To name the output, use “-o ${extra}”.`);
  }
  if (values.output?.trim() === '') throw new UsageError('--output needs a value.');
  const scorm = switches.has('scorm');
  const kind = scorm ? PACKAGE : PAGE;
  const output = values.output ?? format({ ...parse(file), base: '', ext: kind.extension });

  const options = lessonOptions(values);
  const lesson = await readLesson(file, options).finally(() => options.threads.close());
  const page = withImages(pageOf(lesson, { scorm }), lesson.images);
  const images = lesson.images.map(({ path }) => [path, 'one of the lesson’s images'] as const);
  const programs = lesson.programFiles.map(
    (path) => [path, 'one of the lesson’s programs, or its input'] as const,
  );
  try {
    const objection = await objectionTo(output, kind, [
      [file, 'the lesson itself'],
      ...images,
      ...programs,
    ]);
    if (objection) throw new Error(objection);
    await replaceFile(output, scorm ? scormPackage(lesson.title, page) : page);
  } catch (error) {
    if (isClosedPipe(error)) return;
    throw fileError(output, error);
  }
  // The engines make a page far larger than its author may expect.
  const hasEngines = lesson.scripts.some((name) => name.startsWith('engines/'));
  const size = statSync(output, { throwIfNoEntry: false })?.size;
  const note =
    hasEngines && size
      ? ` (${(size / 1e6).toFixed(1)} MB, with the engines that its challenges need)`
      : '';
  console.error(`Wrote ${output}${note}`);
}
