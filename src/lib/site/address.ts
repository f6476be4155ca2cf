import { replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import { writtenIn } from '$lib/settings/read';
import type { Written } from '$lib/settings/schema';
import { queryOf } from '$lib/settings/write';
import { recall, remember } from '$lib/practice/storage';

/** Safari throws after about 100 history writes in 30 seconds, so the URL waits for a lull. */
const LULL_MS = 600;

/** Carries the place over a reload that comes before the URL has caught up, as during play. */
const RELOAD_KEY = 'towerstep:reload:1';

/** The query that the page should open with. */
export function openingQuery(): URLSearchParams {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const [href, query] = recall('sessionStorage', RELOAD_KEY)?.split('\n') ?? [];
  const resumes = navigation?.type === 'reload' && href === location.href;
  return new URLSearchParams(resumes ? query : location.search);
}

export const openingSettings = (): Written => writtenIn(openingQuery());

/** The address of the site's folder, with its closing slash. */
export const siteFolder = (): string => new URL(resolve('/'), location.href).href;

/** Keeps the page's URL pointing at what is on show. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly current: () => Readonly<Record<string, string>>) {}

  changed(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const query = queryOf(this.current());
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path is the page's own
      if (query !== location.search) replaceState(location.pathname + query, {});
    }, LULL_MS);
  }

  leaving(): void {
    const untouched = this.timer === undefined;
    const query = untouched ? `${openingQuery()}` : queryOf(this.current());
    remember('sessionStorage', RELOAD_KEY, `${location.href}\n${query}`);
  }
}
