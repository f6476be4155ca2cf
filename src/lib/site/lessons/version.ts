import type { Entry } from '$lib/lessons/markdown/course';
import type { HanoiWords } from '$lib/hanoi/words';

/** A lesson in the reader's language, or else in English, or else in the one that it has. */
export function versionOf<Version>({ versions }: Entry<Version>, { tag }: HanoiWords): Version {
  const primary = (lang: string): string | undefined => lang.toLowerCase().split(/[-_]/)[0];
  const own = Object.entries(versions).find(([lang]) => primary(lang) === primary(tag));
  return (own?.[1] ?? versions.en ?? Object.values(versions)[0]) as Version;
}
