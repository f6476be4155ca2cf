<script lang="ts">
  import { asset, resolve } from '$app/paths';
  import '$lib/sharing/fonts.css';
  import Theme from '$lib/player/ui/Theme.svelte';
  import type { Theme as ThemeName } from '$lib/settings/schema';
  import type { Words } from '$lib/words/catalogue';
  import type { Snippet } from 'svelte';

  interface Props {
    words: Words;
    theme: ThemeName;
    page?: 'watch' | 'compare';
    title: string;
    /** Carried over to the other pages. */
    disks: number;
    /** Always in view. */
    fields: Snippet;
    /** Beside the pages' links, and with them in a menu on a narrow screen. */
    links?: Snippet;
    actions?: Snippet;
    /** Hides the header. */
    bare?: boolean;
    children: Snippet;
  }

  let {
    words,
    theme,
    page,
    title,
    disks,
    fields,
    links,
    actions,
    bare = false,
    children,
  }: Props = $props();
  let menuOpen = $state(false);
  let menuButton = $state<HTMLElement>();
</script>

<!-- The open menu pushes the player down, so any other click closes it. -->
<svelte:window onclick={({ target }) => (menuOpen = target === menuButton && !menuOpen)} />
<svelte:head><title>{title}</title></svelte:head>

<Theme {theme}>
  <div class="page">
    <header hidden={bare} class={{ menuOpen }}>
      <h1><img src={asset('/favicon.svg')} alt="" />{words.site.name}</h1>
      <!-- eslint-disable svelte/no-navigation-without-resolve -- resolved, plus a query -->
      <nav aria-label={words.site.pages} data-sveltekit-reload>
        <a href="{resolve('/')}?disks={disks}" aria-current={page === 'watch' ? 'page' : undefined}>
          {words.site.watch}
        </a>
        <a
          href="{resolve('/compare/')}?disks={disks}"
          aria-current={page === 'compare' ? 'page' : undefined}
        >
          {words.site.compare.link}
        </a>
        {@render links?.()}
      </nav>
      <div class="fields">{@render fields()}</div>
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
  header:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1.2em;
    padding: 0 1.25rem;
    font-size: 0.9375rem;
  }
  h1 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: var(--header-height);
    font-size: 1.3em;
    letter-spacing: -0.01em;
  }
  img {
    width: 1.15em;
  }
  nav,
  .fields,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  nav > :global(*) {
    padding: 0.4em 0.55em;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: none;
  }
  nav > :global(:hover) {
    text-decoration: underline;
  }
  nav [aria-current] {
    color: var(--accent);
    font-weight: 600;
  }
  .fields {
    gap: 1.2em;
    margin-left: auto;
  }
  .menu {
    display: none;
  }
  @media (width < 70rem) {
    header:not([hidden]) {
      gap: 0 0.5em;
      padding: 0 0.6rem;
    }
    .menu {
      display: inline-flex;
    }
    nav,
    .actions {
      order: 1;
      width: 100%;
      padding-bottom: 0.5em;
    }
    header:not(.menuOpen) :is(nav, .actions) {
      display: none;
    }
  }
  /* What no longer fits here is still under "More". */
  @media (width < 42rem) {
    .page {
      --header-height: 2.9rem;
    }
    header:not([hidden]) {
      font-size: 0.875rem;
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
  @media (width < 23rem) {
    img {
      display: none;
    }
    h1 {
      font-size: 1em;
    }
  }
</style>
