import type { ProgramLanguage } from '$lib/recording/events';
import type { Directives } from 'mdast-util-directive';
import { lessonWordsFor } from '../words';

import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { dirname, parse as parsePath } from 'node:path';
import { placeChallenges } from './challenge-directives';
import { challengeNodesIn } from './challenge-source';
import { addNotes, joinVersions, type CodeVersion } from './code-versions';
import { placeDirectives } from './directives';

import { keepHtmlAsText, toHtml } from './html';
import type { LocalImage } from './images';

import { mathsStyleFor } from './maths-style';

import { placePhrases } from './phrases';
import { placePrograms } from './program-directives';
import { LessonPrograms, type Recorded, type RecordProgram } from './programs';
import { resolveReferences, type Surroundings } from './references';
import { LessonError, notesText, LessonReport } from './report';
import { readMarkdown } from './text';

export interface Lesson {
  readonly title: string;
  readonly summary: string;
  readonly lang: string;
  /** The part of the site's course that it begins, or that it is listed under. */
  readonly part?: string;
  /** The programming languages that a reader may choose among. */
  readonly codes: readonly ProgramLanguage[];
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

interface Version extends CodeVersion, Pick<Lesson, 'tasks' | 'images'> {
  readonly programs: LessonPrograms;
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
  const [folder, site] = [dirname(file), options.site ?? front.site];
  const codes = [...new Set(front['code-languages'])];
  const solutions = new LessonPrograms(folder, options.record, report);
  await placeChallenges(tree, text, solutions, report);

  const runs = new Map<string, Recorded>();

  async function versionIn(
    code: ProgramLanguage | undefined,
    tree: Root,
    report: LessonReport,
  ): Promise<Version> {
    const programs = new LessonPrograms(folder, options.record, report, code, runs);
    const placed = await placePrograms(tree, { text, programs, site, lang, report });
    const done = new Set<Directives>([...placed.keys(), ...challengeNodesIn(tree)]);
    const tasks = placeDirectives(tree, text, done, report);
    placePhrases(tree, text, placed, report);
    const images = resolveReferences(tree, { folder, link: options.link }, report);
    return { code, programs, tasks, images, blocks: toHtml(tree, lessonWordsFor(lang), report) };
  }

  const copies = codes.slice(1).map((code) => ({ code, copy: structuredClone(tree) }));
  const first = await versionIn(codes[0], tree, report);
  const versions = [first];
  for (const { code, copy } of copies) {
    const own = new LessonReport();
    versions.push(await versionIn(code, copy, own));
    addNotes(report, own, code);
  }
  const { tasks, images } = first;
  const html = joinVersions(versions);
  const all = [solutions, ...versions.map(({ programs }) => programs)];
  const programFiles = [...new Set(all.flatMap(({ files }) => [...files.paths]))];
  if (report.errors.length > 0) {
    throw new LessonError(notesText(file, report.errors), [
      ...images.map(({ path }) => path),
      ...programFiles,
    ]);
  }
  const warnings = notesText(file, report.warnings);
  const { summary = '', part, 'progress-id': progressId } = front;
  return {
    title,
    summary,
    lang,
    part,
    codes,
    progressId,
    html,
    images,
    programFiles,
    scripts: [...new Set(all.flatMap(({ scripts }) => [...scripts]))],
    css: mathsStyleFor(html),
    tasks,
    warnings,
  };
}
