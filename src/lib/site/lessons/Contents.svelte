<script lang="ts">
  import type { Blurb, Entry } from '$lib/lessons/markdown/course';
  import { BrowserProgressStore } from '$lib/exercises/browser-progress.svelte';
  import { queryOf } from '$lib/settings/write';
  import { lessonWordsFor } from '$lib/lessons/words';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { isFinished, nextLesson, partsOf, type Listed } from './outline';
  import { versionOf } from './version';
  import { withSiteWords } from '../words';
  import { courseWordsFor } from './words';
  import YourWork from './YourWork.svelte';

  let { course }: { course: Entry<Blurb>[] } = $props();

  const words = withSiteWords(lessonWordsFor(pageLanguage()));
  const say = courseWordsFor(words.tag);
  const stores = $derived(course.map(({ name }) => new BrowserProgressStore(`lesson/${name}`)));

  const pages = $derived(
    course.map((entry, index): Listed => {
      const blurb = versionOf(entry, words);
      const scores = stores[index]?.scores ?? {};
      return { ...entry, ...blurb, done: blurb.tasks.filter((task) => task in scores).length };
    }),
  );
  const parts = $derived(partsOf(pages));
  const next = $derived(nextLesson(pages));
  const second = $derived(parts.filter(({ numbered }) => numbered)[1]?.pages[0]);
  const isBegun = $derived(pages.some(({ numbered, done }) => numbered && done > 0));

  const addressOf = ({ name }: Listed): string =>
    `${encodeURIComponent(name)}/${queryOf(keepingLanguage(words))}`;
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- relative to this page -->
<Shell {words} page="lessons" title="{words.lesson.title} · {words.site.name}" headed>
  <div class="contents">
    <h1>{words.lesson.title}</h1>
    <p>{say.intro}</p>
    {#if next}
      <p class="ways">
        <a class="onward" href={addressOf(next)}>{isBegun ? say.goOn : say.start}</a>
        {#if isBegun}
          <span>{say.nextIs(next.title)}</span>
        {:else if second}
          <a class="onward other" href={addressOf(second)}>{say.skip}</a>
        {/if}
      </p>
    {:else}
      <a class="onward" href="../practice/{queryOf({ challenge: '', ...keepingLanguage(words) })}">
        {say.finished}
      </a>
    {/if}
    <nav aria-label={say.parts}>
      {#each parts as { title }, index (index)}
        {#if title && index > 0}<a href="#part-{index + 1}">{title}</a>{/if}
      {/each}
      <a href="#your-work">{say.work.title}</a>
    </nav>

    {#each parts as { title, numbered, pages: own }, index (index)}
      {const finished = $derived(own.filter(isFinished).length)}
      <div class="part">
        <h2 id="part-{index + 1}">{title ?? (numbered ? words.lesson.title : say.more)}</h2>
        {#if numbered && finished > 0}
          <em class={{ done: finished === own.length }}>
            {words.lesson.progress(finished, own.length)}
          </em>
        {/if}
      </div>
      <svelte:element this={numbered ? 'ol' : 'ul'}>
        {#each own as page, place (page.name)}
          <li>
            <a href={addressOf(page)} aria-current={page === next && isBegun ? 'step' : undefined}>
              {#if numbered}<b>{place + 1}</b>{/if}
              <span><strong>{page.title}</strong> {page.summary}</span>
              {#if isFinished(page)}
                <em class="done">✓ {words.lesson.done}</em>
              {:else if page.done > 0}
                <em>{words.lesson.progress(page.done, page.tasks.length)}</em>
              {/if}
            </a>
          </li>
        {/each}
      </svelte:element>
    {/each}

    <YourWork {words} onchange={() => stores.forEach((store) => store.refresh())} />
  </div>
</Shell>

<style>
  .contents,
  ol,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5em;
    list-style: none;
  }
  .contents {
    gap: 0.8em;
    max-width: 44em;
    margin: auto;
    padding: 1em min(1.2em, 3.2vw) 2em;
  }
  .part {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
    margin-top: 0.9em;
  }
  .part em {
    flex: none;
  }
  h2 {
    font-size: 1.2em;
  }
  li a {
    display: flex;
    align-items: center;
    gap: 0.9em;
    padding: 0.65em 1em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    color: var(--muted);
    text-decoration: none;
  }
  li a:hover {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  b {
    flex: none;
    width: 2em;
    border-radius: 1em;
    background: var(--soft);
    color: var(--accent);
    line-height: 2;
    text-align: center;
  }
  span {
    flex: 1;
    font-size: 0.9375em;
  }
  strong {
    display: block;
    color: var(--text);
    font-size: 1.13em;
  }
  em {
    font-size: 0.875em;
    font-style: normal;
  }
  .done {
    color: var(--right);
    font-weight: 600;
  }
  .onward {
    justify-self: start;
    padding: 0.6em 1.1em;
    border-radius: 0.6em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    text-decoration: none;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.8em;
  }
  .other {
    background: var(--soft);
    color: var(--accent);
  }
  li a[aria-current] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.2em;
  }
  nav a {
    padding-block: 0.2em;
  }
</style>
