import type { Written } from '$lib/settings/schema';
import { replaceState } from '$app/navigation';
import { resolve } from '$app/paths';
import { writtenIn } from '$lib/hanoi/settings';
import { queryOf } from '$lib/settings/write';
import { isReturning, navigationType } from '$lib/ui/navigation';
import { forget, recall, remember } from '$lib/ui/storage';

/** Safari throws after about 100 history writes in 30 seconds, so the URL waits for a lull. */
const LULL_MS = 600;

/** Carries the place over a reload that comes before the URL has caught up, as during play. */
const RELOAD_KEY = 'towerstep:reload:1';

/** The same for Back and Forward: a key for each entry in the history, as SvelteKit numbers them. */
const placeKey = (): string => `towerstep:place:1:${history.state?.['sveltekit:history']}`;

export const rememberPlace = (place: string): unknown =>
  remember('sessionStorage', placeKey(), place);

/** What this entry in the history was left with, if it is being reloaded or returned to. */
export const placeLeft = (): string | undefined =>
  isReturning() ? recall('sessionStorage', placeKey()) : undefined;

function queryLeft(): string | undefined {
  const [href, query] = recall('sessionStorage', RELOAD_KEY)?.split('\n') ?? [];
  return navigationType() === 'reload' && href === location.href ? query : placeLeft();
}

/** The query that the page should open with. */
export const openingQuery = (): URLSearchParams =>
  new URLSearchParams(queryLeft() ?? location.search);

export const openingSettings = (): Written => writtenIn(openingQuery());

/** The address of the site's folder, with its closing slash. */
export const siteFolder = (): string => new URL(resolve('/'), location.href).href;

/** Keeps the page's URL pointing at what is on show, and the place over a reload, Back or Forward. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly key = placeKey();
  /** The URL that a reload would open: it is chosen before the last write. */
  private reloadUrl: string | undefined;

  constructor(private readonly current: () => Written) {
    // The last moment to write the URL. iOS sends no such event, so the place is stored too.
    addEventListener('beforeunload', () => {
      this.reloadUrl = location.href;
      this.write();
    });
    addEventListener('pagehide', () => this.leaving());
    if (queryLeft() !== undefined) this.changed();
  }

  changed(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), LULL_MS);
  }

  private leaving(): void {
    if (!this.touched) return forget('sessionStorage', RELOAD_KEY);
    const query = queryOf(this.current());
    remember('sessionStorage', RELOAD_KEY, `${this.reloadUrl ?? location.href}\n${query}`);
    remember('sessionStorage', this.key, query);
  }

  private get touched(): boolean {
    return this.timer !== undefined;
  }

  private write(): void {
    const query = this.touched ? queryOf(this.current()) : location.search;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path is the page's own
    if (query !== location.search) replaceState(location.pathname + query, {});
  }
}
