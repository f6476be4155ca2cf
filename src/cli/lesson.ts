import { recordCached } from '$lib/engines/node/cache';
import { EngineThreads } from '$lib/engines/node/host';
import { notASite } from '$lib/lessons/markdown/front-matter';
import { languageTag } from '$lib/settings/parsers';
import { readSiteAddress } from '$lib/settings/site-address';
import { compileLesson, type Lesson } from '$lib/lessons/markdown/compile';
import { LessonError } from '$lib/lessons/markdown/report';
import { MAX_LESSON_BYTES } from '$lib/lessons/markdown/text';
import { EMBEDDED_FONTS } from '$lib/sharing/embedded-fonts';
import { inlineScripts } from '$lib/sharing/html';
import { lessonPage, type BuiltLesson } from '$lib/sharing/lesson-page';
import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
import { createHash } from 'node:crypto';

import { basename, dirname, resolve } from 'node:path';
import { readInput } from './input';
import { builtScript, engineSource } from './built';
import { InputError, readFlag, UsageError } from './usage';

/** Hashed, so that a published page names none of its author's folders. */
function fingerprintOf(lesson: Lesson, file: string): string {
  const folder = basename(dirname(resolve(file)));
  const id = lesson.progressId ?? [folder, basename(file), lesson.title].join('/');
  return createHash('sha256').update(id.normalize()).digest('hex').slice(0, 16);
}

export interface LessonOptions {
  readonly lang: string | undefined;
  readonly site: string | undefined;
  readonly threads: EngineThreads;
}

export function lessonOptions(values: { lang?: string; site?: string }): LessonOptions {
  const site = values.site === undefined ? undefined : readSiteAddress(values.site);
  if (values.site !== undefined && !site) throw new UsageError(notASite(values.site));
  const lang = readFlag('--lang', values.lang, languageTag);
  return { lang, site, threads: new EngineThreads(engineSource()) };
}

/** Warnings go to standard error. */
export async function readLesson(
  file: string,
  { threads, ...options }: LessonOptions,
): Promise<BuiltLesson> {
  const bytes = await readInput(file, MAX_LESSON_BYTES);
  try {
    const lesson = await compileLesson(bytes, file, {
      ...options,
      record: (name, program) => recordCached(threads, name, program),
    });
    if (lesson.warnings) console.error(lesson.warnings);
    return { ...lesson, fingerprint: fingerprintOf(lesson, file) };
  } catch (error) {
    throw error instanceof LessonError ? new InputError(error.message, { cause: error }) : error;
  }
}

export function pageOf(lesson: BuiltLesson, { scorm = false, extraScript = '' } = {}): string {
  const script = inlineScripts([...lesson.scripts, LESSONS_SCRIPT].map(builtScript));
  return lessonPage(lesson, { fonts: EMBEDDED_FONTS, script: script + extraScript, scorm });
}
