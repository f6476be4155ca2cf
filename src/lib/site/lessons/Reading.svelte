<script lang="ts">
  import { replaceState } from '$app/navigation';
  import { asset } from '$app/paths';
  import type { Lesson } from '$lib/lessons/markdown/compile';
  import type { Blurb, Entry } from '$lib/lessons/markdown/course';
  import { queryOf } from '$lib/settings/write';
  import { lessonElement } from '$lib/sharing/lesson-page';
  import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
  import { lessonWordsFor } from '$lib/lessons/words';
  import { flushSync, onMount } from 'svelte';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { headingsIn, placeIn, readingLeft, rememberReading, scrollToPlace } from './place';
  import TextOnly from './TextOnly.svelte';
  import { versionOf } from './version';
  import { withSiteWords } from '../words';

  /** What the lesson's element has, once its script has arrived. */
  interface Translatable {
    showTranslation(article: HTMLElement, lang: string): void;
  }

  interface Props {
    entry: Entry<Lesson>;
    previous: Entry<Blurb> | undefined;
    next: Entry<Blurb> | undefined;
  }

  let { entry, previous, next }: Props = $props();
  let words = $state.raw(withSiteWords(lessonWordsFor(pageLanguage())));
  const say = $derived(words.lesson);
  const lesson = $derived(versionOf(entry, words));
  const query = $derived(queryOf(keepingLanguage(words)));

  let page: HTMLElement;

  /** A download that hangs must not keep the text from being read. */
  const PATIENCE_MS = 8000;
  let scriptMissing = $state(false);

  /** A lesson here is the same HTML, and the same script, as one that `towerstep build` makes. */
  function loadScript(): void {
    const patience = setTimeout(() => (scriptMissing = true), PATIENCE_MS);
    const script = document.createElement('script');
    script.src = asset(`/${LESSONS_SCRIPT}`);
    // A sign-in page that is sent in its place loads too, but defines nothing.
    script.onload = script.onerror = () => {
      clearTimeout(patience);
      const place = scriptMissing ? placeIn(page) : readingLeft();
      flushSync(() => (scriptMissing = !customElements.get('towerstep-lesson')));
      if (place) scrollToPlace(page, place);
      else linkedElement()?.scrollIntoView();
    };
    document.head.append(script);
  }
  onMount(loadScript);

  const linkedElement = (): Element | null =>
    document.getElementById(decodeURI(location.hash.slice(1)));

  /** The lesson's element takes over what is inside it, so Svelte cannot be left to update that. */
  function showLesson(host: HTMLElement): void {
    const html = lessonElement(lesson, entry.name, { 'data-site': '' });
    const fresh = document.createRange().createContextualFragment(html);
    keepLanguageInLinks(fresh);
    const shown: (Element & Partial<Translatable>) | null = host.firstElementChild;
    const article = fresh.querySelector('article');
    if (article && shown?.showTranslation) shown.showTranslation(article, lesson.lang);
    else host.replaceChildren(fresh);
  }

  function keepLanguageInLinks(text: Element | DocumentFragment): void {
    const { lang } = keepingLanguage(words);
    for (const link of text.querySelectorAll<HTMLAnchorElement>('a[href^="../"]')) {
      const url = new URL(link.href);
      if (lang) url.searchParams.set('lang', lang);
      link.href = url.href;
    }
  }

  function switchTo(lang: string): void {
    const place = placeIn(page);
    const linked = headingsIn(page).findIndex((heading) => heading === linkedElement());
    flushSync(() => (words = withSiteWords(lessonWordsFor(lang))));

    const heading = headingsIn(page)[linked];
    const hash = heading ? `#${heading.id}` : location.hash;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the path is the page's own
    replaceState(location.pathname + queryOf({ lang }) + hash, {});
    if (place) scrollToPlace(page, place);
  }
</script>

<svelte:window onpagehide={() => rememberReading(page)} />

{#snippet neighbour(other: Entry<Blurb> | undefined, rel: string, label: string)}
  <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- relative to this page -->
  <a {rel} href="../{other ? `${encodeURIComponent(other.name)}/` : ''}{query}">
    {#if other}<span>{label}</span>{/if}
    {other ? versionOf(other, words).title : say.all}
  </a>
{/snippet}

<Shell
  {words}
  page="lessons"
  title="{lesson.title} · {words.site.name}"
  headed
  onlanguage={switchTo}
>
  <div bind:this={page}>
    {#if scriptMissing}
      {#key words}
        <div {@attach keepLanguageInLinks}><TextOnly {words} {lesson} onretry={loadScript} /></div>
      {/key}
    {:else}
      <div {@attach showLesson}></div>
    {/if}
  </div>
  <nav aria-label={say.around}>
    {#if previous || next}{@render neighbour(previous, 'prev', say.previous)}{/if}
    {@render neighbour(next, 'next', say.next)}
  </nav>
</Shell>

<style>
  div :global(towerstep-lesson) {
    display: block;
  }
  div :global(towerstep-lesson:not(:defined)) {
    visibility: hidden;
  }
  nav {
    display: flex;
    gap: 0.6em;
    max-width: calc(41rem + 2 * min(1.2em, 3.2vw));
    margin: auto;
    padding: 0 min(1.2em, 3.2vw) 2.5em;
  }
  a {
    display: grid;
    flex: 1;
    align-content: center;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    font-weight: 600;
    text-decoration: none;
  }
  [rel='next'] {
    background: var(--accent);
    box-shadow: none;
    color: var(--on-accent);
    text-align: end;
  }
  span {
    font-size: 0.875em;
    font-weight: 400;
  }
</style>
