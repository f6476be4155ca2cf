import { lessonWordsFor } from '../words';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { dirname, parse as parsePath } from 'node:path';
import { placeDirectives } from './directives';
import { splitFrontMatter } from './front-matter';
import { keepHtmlAsText, toHtml } from './html';
import type { LocalImage } from './images';
import { excessInText } from './limits';
import { mathsStyleFor } from './maths-style';
import { parse } from './parse';
import { placePhrases } from './phrases';
import { placePrograms } from './program-directives';
import { LessonPrograms, type RecordProgram } from './programs';
import { resolveReferences, type Surroundings } from './references';
import { LessonError, notesText, LessonReport } from './report';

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

const UNREADABLE = [
  [/\ufffd/, 'This is not UTF-8. Save the file as UTF-8.'],
  [/(?![\t\f])\p{Cc}/u, 'This line has a control character, such as a colour code. Remove it.'],
] as const;

function textOf(bytes: Uint8Array, file: string): string {
  const decoded = legacyHookDecode(bytes, 'utf-8').normalize();
  // Pasted text brings non-breaking spaces, after which Markdown sees no heading or list.
  const lines = decoded.replaceAll('\u00a0', ' ').split(/\r\n?|\n/);
  for (const [pattern, message] of UNREADABLE) {
    const line = lines.findIndex((text) => pattern.test(text)) + 1;
    if (line > 0) throw new LessonError(`${file}:${line}: ${message}`);
  }
  if (lines.every((text) => text.trim() === ''))
    throw new LessonError(`${file}: The file is empty.`);
  // Two spaces at a line's end are a line break. Any other number is an accident.
  return lines.map((text) => (/\S {2}$/.test(text) ? text : text.trimEnd())).join('\n');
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
  const source = textOf(bytes, file);
  const excess = excessInText(source);
  if (excess) throw new LessonError(notesText(file, [excess]));
  const [front, body] = splitFrontMatter(source, report);
  const parsed = parse(body);
  if ('message' in parsed) throw new LessonError(notesText(file, [parsed]));
  const { tree, text } = parsed;
  const lang = options.lang ?? front.lang ?? languageOf(tree);

  keepHtmlAsText(tree, report);
  const title = placeTitle(tree, front.title, parsePath(file).name);
  const programs = new LessonPrograms(dirname(file), options.record, report);
  const site = options.site ?? front.site;
  const placed = await placePrograms(tree, { text, programs, site, lang, report });
  const programFiles = [...programs.files.paths];
  const tasks = placeDirectives(tree, text, placed, report);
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
