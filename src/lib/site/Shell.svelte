<script lang="ts">
  import { asset, resolve } from '$app/paths';
  import '$lib/sharing/fonts.css';
  import Theme from '$lib/ui/Theme.svelte';
  import type { SolverSettings } from '$lib/hanoi/settings';
  import type { Theme as ThemeName } from '$lib/ui/themes';
  import { queryOf } from '$lib/settings/write';
  import type { UiWords } from '$lib/ui/words';
  import type { SiteWords } from './words';
  import type { Snippet } from 'svelte';
  import { keepingLanguage, reopenIn } from './language';
  import Navigation, { type Page } from './Navigation.svelte';

  interface Props {
    words: SiteWords<UiWords>;
    theme?: ThemeName;
    page?: Page;
    title: string;
    /** The page has a main heading of its own. */
    headed?: boolean;
    /** Those of the run on show, whose puzzle the links take along. */
    settings?: SolverSettings;
    /** For a page that can change language where it stands. */
    onlanguage?: (lang: string) => void;
    /** Always in view. */
    fields?: Snippet;
    /** With the pages' links, these go into a menu on a narrow screen. */
    actions?: Snippet;
    /** Hides the header. */
    bare?: boolean;
    children: Snippet;
  }

  let {
    words,
    theme = 'auto',
    page,
    title,
    settings,
    fields,
    headed = false,
    onlanguage = reopenIn,
    actions,
    bare = false,
    children,
  }: Props = $props();
  let menuOpen = $state(false);
  let menuButton = $state<HTMLElement>();

  $effect(() => {
    document.documentElement.lang = words.tag;
  });
</script>

<!-- The open menu pushes the player down, so any other click closes it. -->
<svelte:window onclick={({ target }) => (menuOpen = target === menuButton && !menuOpen)} />
<svelte:head><title>{title}</title></svelte:head>

<Theme {theme}>
  <!-- Each page reads its settings as it loads. -->
  <div class="page" data-sveltekit-reload>
    <header hidden={bare} class={{ menuOpen }}>
      <svelte:element this={headed ? 'p' : 'h1'} class="brand">
        <img src={asset('/favicon.svg')} alt="" /><span>{words.site.name}</span>
      </svelte:element>
      <div class="pages"><Navigation {words} {page} {settings} {onlanguage} /></div>
      {#if page === 'watch'}
        <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- resolved, plus a query -->
        <a class="newcomer" href="{resolve('/lessons/')}puzzle/{queryOf(keepingLanguage(words))}">
          {words.site.newcomer}
        </a>
      {/if}
      <div class="fields">{@render fields?.()}</div>
      <button class="menu" aria-expanded={menuOpen} bind:this={menuButton}>
        {words.site.menu}
      </button>
      {#if actions}<div class="actions">{@render actions()}</div>{/if}
    </header>
    <main>{@render children()}</main>
  </div>
</Theme>

<style>
  :global(body) {
    margin: 0;
  }
  .page {
    --header-height: 3.25rem;
    display: flow-root;
    min-height: 100dvh;
    background: var(--background);
  }
  header[hidden] + main {
    --header-height: 0px;
  }
  header:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7em;
    padding: 0 1.25rem;
    font-size: 0.875rem;
    /* Hinted letters are wider, and would wrap the row at 1280 px. */
    text-rendering: geometricPrecision;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: var(--header-height);
    font-size: 1.35em;
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  img {
    width: 1.15em;
  }
  .fields,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .fields {
    --field-width: 7.5em;
    gap: 0.9em;
    margin-left: auto;
  }
  .newcomer {
    padding: 0.45em 0.8em;
    border-radius: 2em;
    background: var(--soft);
    font-weight: 500;
    text-decoration: none;
  }
  .menu {
    display: none;
  }
  @media (width < 80rem) {
    header:not([hidden]) {
      gap: 0 0.5em;
      padding: 0 0.6rem;
    }
    .menu {
      display: inline-flex;
    }
    .pages,
    .actions {
      order: 1;
      width: 100%;
      padding-bottom: 0.5em;
    }
    header:not(.menuOpen) :is(.pages, .actions) {
      display: none;
    }
  }
  /* What no longer fits here is still under "More". */
  @media (width < 42rem) {
    .page {
      --header-height: 2.9rem;
    }
    .fields > :global(:nth-child(n + 2)) {
      display: none;
    }
  }
  @media print {
    header:not([hidden]) {
      display: none;
    }
    .page {
      min-height: 0;
      background: none;
    }
  }
  /* On a phone the way to the first lesson matters more than our name. */
  @media (width < 30rem) {
    header:has(.newcomer) .brand span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (width < 23rem) {
    .brand {
      font-size: 1em;
    }
    .fields :global(label) {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
