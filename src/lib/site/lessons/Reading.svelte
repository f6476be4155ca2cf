<script lang="ts">
  import { asset } from '$app/paths';
  import type { Lesson } from '$lib/lessons/markdown/compile';
  import type { Blurb, Entry } from '$lib/lessons/markdown/course';
  import { queryOf } from '$lib/settings/write';
  import { lessonElement } from '$lib/sharing/lesson-page';
  import { LESSONS_SCRIPT } from '$lib/sharing/scripts';
  import { courseWordsFor } from '$lib/words/course';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { versionOf } from './version';

  interface Props {
    entry: Entry<Lesson>;
    previous: Entry<Blurb> | undefined;
    next: Entry<Blurb> | undefined;
  }

  let { entry, previous, next }: Props = $props();
  const words = courseWordsFor(pageLanguage());
  const say = words.lesson;
  const lesson = $derived(versionOf(entry, words));
  const { lang } = keepingLanguage(words);
  const query = queryOf(keepingLanguage(words));

  /** A lesson here is the same HTML, and the same script, as one that `towerstep build` makes. */
  function awaken(page: HTMLElement): void {
    for (const link of page.querySelectorAll<HTMLAnchorElement>('a[href^="../"]')) {
      const url = new URL(link.href);
      if (lang) url.searchParams.set('lang', lang);
      link.href = url.href;
    }
    const script = document.createElement('script');
    script.src = asset(`/${LESSONS_SCRIPT}`);
    script.onload = () => document.getElementById(decodeURI(location.hash.slice(1)))?.scrollIntoView();
    document.head.append(script);
  }
</script>

{#snippet neighbour(other: Entry<Blurb> | undefined, rel: string, label: string)}
  <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- relative to this page -->
  <a {rel} href="../{other ? `${encodeURIComponent(other.name)}/` : ''}{query}">
    {#if other}<span>{label}</span>{/if}
    {other ? versionOf(other, words).title : say.all}
  </a>
{/snippet}

<Shell {words} page="lessons" title="{lesson.title} · {words.site.name}" headed>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- built from the site's own lesson files -->
  <div {@attach awaken}>{@html lessonElement(lesson, entry.name)}</div>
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
