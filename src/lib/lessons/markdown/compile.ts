import { lessonWordsFor } from '../words';

import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { dirname, parse as parsePath } from 'node:path';
import { placeChallenges } from './challenge-directives';
import { placeDirectives } from './directives';

import { keepHtmlAsText, toHtml } from './html';
import type { LocalImage } from './images';

import { mathsStyleFor } from './maths-style';

import { placePhrases } from './phrases';
import { placePrograms } from './program-directives';
import { LessonPrograms, type RecordProgram } from './programs';
import { resolveReferences, type Surroundings } from './references';
import { LessonError, notesText, LessonReport } from './report';
import { readMarkdown } from './text';

export interface Lesson {
  readonly title: string;
  readonly summary: string;
  readonly lang: string;
  /** What its author calls it, for keeping its readers' progress. */
  readonly progressId?: string;
  /** Its content, title included. `withImages` puts in the data of its `images`. */
  readonly html: string;
  readonly images: readonly LocalImage[];
  /** The files that its programs and their input came from. */
  readonly programFiles: readonly string[];
  /** The scripts that its programs need, beyond that of every lesson. */
  readonly scripts: readonly string[];
  /** What its content needs beyond the styles of every lesson. */
  readonly css: string;
  /** Its checks and exercises, by name. */
  readonly tasks: readonly string[];
  /** What its author should know, though it could be built. */
  readonly warnings: string;
}

export interface CompileOptions extends Pick<Surroundings, 'link'> {
  /** These two are in place of the front matter's. */
  readonly lang?: string;
  readonly site?: string;
  readonly record: RecordProgram;
}

/** The page has one title: the front matter's, else the opening heading, else the file's name. */
function placeTitle(tree: Root, given: string | undefined, fallback: string): string {
  const first = tree.children.find((node) => toString(node) !== '' || node.type !== 'text');
  const heading = first?.type === 'heading' && first.depth === 1 ? toString(first) : undefined;
  const title = given ?? heading ?? fallback;
  if (title !== heading) {
    tree.children.unshift({
      type: 'heading',
      depth: 1,
      children: [{ type: 'text', value: title }],
    });
  }
  return title;
}

/** A lesson that names no language is in Chinese if most of its letters are. */
function languageOf(tree: Root): string {
  const prose = toString({
    ...tree,
    children: tree.children.filter(({ type }) => type !== 'code'),
  });
  const count = (pattern: RegExp): number => prose.match(pattern)?.length ?? 0;
  return count(/\p{sc=Han}/gu) > count(/[a-z]+|\p{sc=Hiragana}/giu) ? 'zh' : 'en';
}

/** @throws LessonError with every mistake in the lesson, each on a line with its place. */
export async function compileLesson(
  bytes: Uint8Array,
  file: string,
  options: CompileOptions,
): Promise<Lesson> {
  const report = new LessonReport();
  const { front, tree, text } = readMarkdown(bytes, file, report);
  const lang = options.lang ?? front.lang ?? languageOf(tree);

  keepHtmlAsText(tree, report);
  const title = placeTitle(tree, front.title, parsePath(file).name);
  const programs = new LessonPrograms(dirname(file), options.record, report);
  const site = options.site ?? front.site;
  const challenges = await placeChallenges(tree, text, programs, report);
  const placed = await placePrograms(tree, { text, programs, site, lang, report });
  const programFiles = [...programs.files.paths];
  const tasks = placeDirectives(tree, text, new Set([...placed.keys(), ...challenges]), report);
  placePhrases(tree, text, placed, report);
  const images = resolveReferences(tree, { folder: dirname(file), link: options.link }, report);
  const html = toHtml(tree, lessonWordsFor(lang), report);

  if (report.errors.length > 0) {
    throw new LessonError(notesText(file, report.errors), [
      ...images.map(({ path }) => path),
      ...programFiles,
    ]);
  }
  const warnings = notesText(file, report.warnings);
  const { summary = '', 'progress-id': progressId } = front;
  return {
    title,
    summary,
    lang,
    progressId,
    html,
    images,
    programFiles,
    scripts: [...programs.scripts],
    css: mathsStyleFor(html),
    tasks,
    warnings,
  };
}
