import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { compileLesson, type Lesson } from './compile';
import { withImages } from './images';
import type { RecordProgram } from './programs';

/** One lesson, in each language that has it. */
export interface Entry<Version> {
  /** Its file's name, without the number in front. Links and progress use this. */
  readonly name: string;
  /** Numbered files are the course proper, and the others follow them. */
  readonly numbered: boolean;
  /** By folder. */
  readonly versions: Readonly<Record<string, Version>>;
}

export type Blurb = Pick<Lesson, 'title' | 'summary' | 'part' | 'tasks'>;

const nameOf = (file: string): string => file.replace(/^\d+[-_ .]+|\.md$/gi, '');

/** Lessons link to each other by file and to the site's pages from its root, wherever it is hosted. */
function linkInSite(url: string): string {
  if (/^\/(?!\/)/.test(url)) return `../..${url}`;
  return url.replace(/^(?:\.\/)?([^/#?]+\.md)(?=#|$)/i, (_, file: string) => `../${nameOf(file)}/`);
}

/** Every Markdown file in `folder/<lang>/` is a lesson. */
export const lessonFilesIn = (folder: string): { lang: string; file: string }[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: lang }) => readdirSync(join(folder, lang)).map((file) => ({ lang, file })))
    .filter(({ file }) => /\.md$/i.test(file))
    .sort((a, b) => parse(a.file).name.localeCompare(parse(b.file).name, 'en', { numeric: true }));

export async function readCourse(folder: string, record: RecordProgram): Promise<Entry<Lesson>[]> {
  const entries = new Map<string, Entry<Lesson>>();
  for (const { lang, file } of lessonFilesIn(folder)) {
    const [name, path] = [nameOf(file), join(folder, lang, file)];
    const entry = entries.get(name) ?? { name, numbered: /^\d/.test(file), versions: {} };
    const { html, images, ...rest } = await compileLesson(readFileSync(path), path, {
      lang,
      link: linkInSite,
      site: linkInSite('/'),
      record,
    });
    const lesson = {
      ...rest,
      html: [...withImages(html, images)].join(''),
      images: [],
      programFiles: [],
    };
    entries.set(name, { ...entry, versions: { ...entry.versions, [lang]: lesson } });
  }
  return [...entries.values()];
}

export const withoutContent = (entry: Entry<Lesson>): Entry<Blurb> => ({
  ...entry,
  versions: Object.fromEntries(
    Object.entries(entry.versions).map(([lang, { title, summary, part, tasks }]) => [
      lang,
      { title, summary, part, tasks },
    ]),
  ),
});
