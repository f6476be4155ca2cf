import { dev } from '$app/environment';
import type { Lesson } from '$lib/lessons/markdown/compile';
import { readCourse, type Entry } from '$lib/lessons/markdown/course';

let built: Entry<Lesson>[] | undefined;

/** Read once for a build, and for every page in development, where the files change. */
export const course = (): Entry<Lesson>[] => (built = (!dev && built) || readCourse('lessons'));
