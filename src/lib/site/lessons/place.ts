import { parsed } from '$lib/exercises/progress';
import { isReturning } from '$lib/ui/navigation';
import { recall, remember } from '$lib/ui/storage';

/** How far a lesson has been read, in terms that hold for its translations too. */
export interface ReadingPlace {
  /** The index of the heading at or above the top of the window. */
  readonly section: number;
  /** How much of that section is above the top of the window, from 0 to 1. */
  readonly share: number;
}

export const headingsIn = (lesson: Element): Element[] => [
  ...lesson.querySelectorAll('article :is(h1, h2, h3)'),
];

/** Where each section starts, and where the last one ends, from the top of the window. */
const edgesOf = (lesson: Element): number[] => [
  ...headingsIn(lesson).map((heading) => heading.getBoundingClientRect().top),
  lesson.getBoundingClientRect().bottom,
];

/** Undefined while the lesson's title is still in view. */
export function placeIn(lesson: Element): ReadingPlace | undefined {
  const edges = edgesOf(lesson);
  const section = edges.findLastIndex((edge) => edge <= 0);
  const [top, bottom] = [edges[section], edges[section + 1]];
  if (top === undefined || bottom === undefined) return undefined;
  return { section, share: -top / (bottom - top) };
}

/** Waits for a frame, since players take their heights once they have been measured. */
export function scrollToPlace(lesson: Element, { section, share }: ReadingPlace): void {
  function scroll(): void {
    const [top, bottom] = edgesOf(lesson).slice(section);
    if (top !== undefined && bottom !== undefined) scrollBy(0, top + share * (bottom - top));
  }
  requestAnimationFrame(() => setTimeout(scroll));
}

// A lesson is drawn too late for the browser to restore its scroll position.
const storageKey = (): string => `towerstep:reading:1:${location.pathname}`;

export function rememberReading(lesson: Element): void {
  remember('sessionStorage', storageKey(), JSON.stringify(placeIn(lesson) ?? null));
}

/** Where this lesson was left, if it is being reloaded or returned to. */
export function readingLeft(): ReadingPlace | undefined {
  if (!isReturning()) return undefined;
  return (parsed(recall('sessionStorage', storageKey())) ?? undefined) as ReadingPlace | undefined;
}
