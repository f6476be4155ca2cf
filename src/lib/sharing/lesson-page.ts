import type { Lesson } from '$lib/lessons/markdown/compile';
import { plainPage, tagOf } from './html';

/** `name` is what the reader's progress is kept under. */
export const lessonElement = ({ lang, html }: Lesson, name: string, scorm = false): string =>
  tagOf(
    'towerstep-lesson',
    { lang, 'data-name': name, ...(scorm && { 'data-scorm': '' }) },
    `<article>\n${html}\n</article>`,
  );

interface Trimmings {
  readonly fonts: string;
  /** HTML. */
  readonly script: string;
  readonly scorm?: boolean;
}

/** A lesson as a page of its own. Its progress goes by its title, and so outlasts a rebuild. */
export const lessonPage = (lesson: Lesson, { fonts, script, scorm }: Trimmings): string =>
  plainPage({
    title: lesson.title,
    lang: lesson.lang,
    css: `${fonts}
html{color-scheme:light dark}
body{margin:0;background:light-dark(#f6f5f1,#10131a)}
towerstep-lesson{display:block}`,
    main: lessonElement(lesson, `built/${lesson.title}`, scorm),
    script,
  });
