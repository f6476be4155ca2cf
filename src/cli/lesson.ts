import { compileLesson, type Lesson } from '$lib/lessons/markdown/compile';
import { LessonError } from '$lib/lessons/markdown/report';
import { EMBEDDED_FONTS } from '$lib/sharing/embedded-fonts';
import { inlineScript } from '$lib/sharing/html';
import { lessonPage } from '$lib/sharing/lesson-page';
import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInput } from './input';
import { siteFolder } from './site';
import { InputError } from './usage';

const MAX_LESSON_BYTES = 500_000;

/** Warnings go to standard error. */
export async function readLesson(file: string, lang: string | undefined): Promise<Lesson> {
  const bytes = await readInput(file, MAX_LESSON_BYTES);
  try {
    const lesson = compileLesson(bytes, file, { lang });
    if (lesson.warnings) console.error(lesson.warnings);
    return lesson;
  } catch (error) {
    throw error instanceof LessonError ? new InputError(error.message) : error;
  }
}

export function pageOf(lesson: Lesson, { scorm = false, extraScript = '' } = {}): string {
  const script = inlineScript(readFileSync(join(siteFolder(), LESSONS_SCRIPT), 'utf8'));
  return lessonPage(lesson, { fonts: EMBEDDED_FONTS, script: script + extraScript, scorm });
}
