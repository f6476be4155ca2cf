import type { Lesson } from '$lib/lessons/markdown/compile';
import { plainPage, tagOf } from './html';

/** A lesson that is built by itself, outside the site's course. */
export interface BuiltLesson extends Lesson {
  /** Tells it from other lessons, and stays the same when it is edited. */
  readonly fingerprint: string;
}

/** `name` is what the reader's progress is kept under. */
export const lessonElement = (
  { lang, html, css, codes }: Lesson,
  name: string,
  attributes: Readonly<Record<string, string>> = {},
): string =>
  tagOf(
    'towerstep-lesson',
    { lang, 'data-name': name, ...attributes },
    `${css && `<style>${css}</style>`}<article${codes.length > 0 ? ` data-codes="${codes.join()}"` : ''}>\n${html}\n</article>`,
  );

interface Trimmings {
  readonly fonts: string;
  /** HTML. */
  readonly script: string;
  readonly scorm?: boolean;
}

/** A lesson as a page of its own. Its progress starts from any that is stored under its title. */
export const lessonPage = (lesson: BuiltLesson, { fonts, script, scorm }: Trimmings): string =>
  plainPage({
    title: lesson.title,
    lang: lesson.lang,
    css: `${fonts}
html{color-scheme:light dark}
body{margin:0;background:light-dark(#f6f5f1,#10131a)}
towerstep-lesson{display:block}`,
    main: lessonElement(lesson, `page/${lesson.fingerprint}`, {
      'data-former-name': `built/${lesson.title}`,
      ...(scorm && { 'data-scorm': '' }),
    }),
    script,
  });
