import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const pathOf = (name) => new URL(name, import.meta.url);

export const readJson = (name) => JSON.parse(readFileSync(pathOf(name), 'utf8'));

/** A file with one JSON value on each line. */
export const readLines = (name) =>
  readFileSync(pathOf(name), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Lessons are kept as `.txt`, so that no formatter rewrites them. Returns the copy's path. */
export function copyLesson(lang, folder) {
  const file = join(folder, 'lesson.md');
  copyFileSync(pathOf(`lesson-${lang}.txt`), file);
  return file;
}
