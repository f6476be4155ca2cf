import type { Blurb } from '$lib/lessons/markdown/course';

export interface Listed extends Blurb {
  readonly name: string;
  readonly numbered: boolean;
  /** How many of its tasks. */
  readonly done: number;
}

export interface Part {
  /** Absent for pages that name none. */
  readonly title: string | undefined;
  readonly numbered: boolean;
  readonly pages: Listed[];
}

export const isFinished = ({ done, tasks }: Listed): boolean => done > 0 && done === tasks.length;

/** A lesson belongs to the part that was last named. Each page after the course names its own. */
export function partsOf(pages: readonly Listed[]): Part[] {
  const parts: Part[] = [];
  for (const page of pages) {
    const { numbered } = page;
    const title = page.part ?? (numbered ? parts.at(-1)?.title : undefined);
    const known = parts.find((part) => part.title === title && part.numbered === numbered);
    if (known) known.pages.push(page);
    else parts.push({ title, numbered, pages: [page] });
  }
  return parts;
}

/** The first unfinished lesson from the furthest that was begun, or else any that was passed over. */
export function nextLesson(pages: readonly Listed[]): Listed | undefined {
  const lessons = pages.filter(({ numbered, tasks }) => numbered && tasks.length > 0);
  const furthest = Math.max(
    0,
    lessons.findLastIndex(({ done }) => done > 0),
  );
  return [...lessons.slice(furthest), ...lessons].find((lesson) => !isFinished(lesson));
}
