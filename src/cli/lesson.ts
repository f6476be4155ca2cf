import { compileLesson, type Lesson } from '$lib/lessons/markdown/compile';
import { LessonError } from '$lib/lessons/markdown/report';
import { EMBEDDED_FONTS } from '$lib/sharing/embedded-fonts';
import { inlineScript } from '$lib/sharing/html';
import { lessonPage, type BuiltLesson } from '$lib/sharing/lesson-page';
import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readInput } from './input';
import { siteFolder } from './site';
import { InputError } from './usage';

const MAX_LESSON_BYTES = 500_000;

/** Hashed, so that a published page names none of its author's folders. */
function fingerprintOf(lesson: Lesson, file: string): string {
  const folder = basename(dirname(resolve(file)));
  const id = lesson.progressId ?? [folder, basename(file), lesson.title].join('/');
  return createHash('sha256').update(id.normalize()).digest('hex').slice(0, 16);
}

/** Warnings go to standard error. */
export async function readLesson(file: string, lang: string | undefined): Promise<BuiltLesson> {
  const bytes = await readInput(file, MAX_LESSON_BYTES);
  try {
    const lesson = compileLesson(bytes, file, { lang });
    if (lesson.warnings) console.error(lesson.warnings);
    return { ...lesson, fingerprint: fingerprintOf(lesson, file) };
  } catch (error) {
    throw error instanceof LessonError ? new InputError(error.message, { cause: error }) : error;
  }
}

export function pageOf(lesson: BuiltLesson, { scorm = false, extraScript = '' } = {}): string {
  const script = inlineScript(readFileSync(join(siteFolder(), LESSONS_SCRIPT), 'utf8'));
  return lessonPage(lesson, { fonts: EMBEDDED_FONTS, script: script + extraScript, scorm });
}
