<script lang="ts" module>
  const PATHS = {
    watch: '/',
    lessons: '/lessons/',
    practice: '/practice/',
    code: '/code/',
    compare: '/compare/',
  } as const;

  export type Page = keyof typeof PATHS;
</script>

<script lang="ts">
  import { resolve } from '$app/paths';
  import type { SolverSettings } from '$lib/hanoi/settings';
  import { queryOf } from '$lib/settings/write';
  import { LANGUAGES } from '$lib/ui/translations';
  import { uiWordsFor, type UiWords } from '$lib/ui/words';
  import { withSiteWords, type SiteWords } from './words';
  import { comparing, puzzleOf } from './compare/links';
  import { keepingLanguage, preferLanguage } from './language';

  interface Props {
    words: SiteWords<UiWords>;
    page: Page | undefined;
    /** Carried between the pages that play a run. */
    settings: SolverSettings | undefined;
    onlanguage: (lang: string) => void;
  }

  let { words, page, settings, onlanguage }: Props = $props();

  function queryFor(name: Page): string {
    const carry = name === 'watch' ? puzzleOf : name === 'compare' ? comparing : undefined;
    const carried = settings && carry?.(settings);
    return queryOf({ ...carried, ...keepingLanguage(words) });
  }

  /** Loading this very page again would wipe what is on it. */
  function stayIfHere(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.currentTarget.pathname === location.pathname && !opensElsewhere)
      event.preventDefault();
  }

  function switchTo(lang: string): void {
    preferLanguage(lang);
    onlanguage(lang);
  }
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- resolved, plus a query -->
<nav aria-label={words.site.pages}>
  {#each Object.keys(PATHS) as Page[] as name (name)}
    <a
      href={resolve(PATHS[name]) + queryFor(name)}
      aria-current={page === name ? 'page' : undefined}
      onclick={stayIfHere}
    >
      {words.site.nav[name]}
    </a>
  {/each}
  {#each LANGUAGES.map( (lang) => withSiteWords(uiWordsFor(lang)) ).filter(({ tag }) => tag !== words.tag) as { tag, site } (tag)}
    <button lang={tag} onclick={() => switchTo(tag)}>{site.language}</button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em;
  }
  nav > * {
    padding: 0.4em 0.5em;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: none;
    white-space: nowrap;
  }
  nav > :hover {
    text-decoration: underline;
  }
  [aria-current] {
    color: var(--accent);
    font-weight: 600;
  }
</style>
