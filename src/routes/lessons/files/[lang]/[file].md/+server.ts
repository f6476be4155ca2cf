import { lessonFilesIn } from '$lib/lessons/markdown/course';
import { error } from '@sveltejs/kit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

/** The pages after the course, which a teacher may copy and change. */
export const entries: EntryGenerator = () =>
  lessonFilesIn('lessons')
    .filter(({ file }) => /^\D.*\.md$/.test(file))
    .map(({ lang, file }) => ({ lang, file: file.slice(0, -'.md'.length) }));

export const GET: RequestHandler = async ({ params: { lang, file } }) => {
  if (!(await entries()).some((entry) => entry.lang === lang && entry.file === file)) error(404);
  return new Response(readFileSync(join('lessons', lang, `${file}.md`)), {
    headers: { 'content-type': 'text/markdown; charset=utf-8' },
  });
};
