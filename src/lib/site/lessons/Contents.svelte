<script lang="ts">
  import type { Blurb, Entry } from '$lib/lessons/markdown/course';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { BrowserProgressStore, resetProgress } from '$lib/exercises/browser-progress.svelte';
  import { queryOf } from '$lib/settings/write';
  import { lessonWordsFor } from '$lib/lessons/words';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { versionOf } from './version';
  import { withSiteWords } from '../words';

  let { course }: { course: Entry<Blurb>[] } = $props();
  const words = withSiteWords(lessonWordsFor(pageLanguage()));
  const say = words.lesson;

  const stores = $derived(course.map(({ name }) => new BrowserProgressStore(`lesson/${name}`)));
  let confirming = $state(false);

  function reset(): void {
    resetProgress();
    for (const store of stores) store.refresh();
    confirming = false;
  }
</script>

{#snippet list(numbered: boolean)}
  {#each course as entry, index (entry.name)}
    {#if entry.numbered === numbered}
      {const { title, summary, tasks } = $derived(versionOf(entry, words))}
      {const scores = $derived(stores[index]?.scores ?? {})}
      {const done = $derived(tasks.filter((task) => task in scores).length)}
      <li>
        <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- relative to this page -->
        <a href="{encodeURIComponent(entry.name)}/{queryOf(keepingLanguage(words))}">
          {#if numbered}<b>{index + 1}</b>{/if}
          <span><strong>{title}</strong> {summary}</span>
          {#if done > 0}
            <em class={{ done: done === tasks.length }}>
              {done === tasks.length ? `✓ ${say.done}` : say.progress(done, tasks.length)}
            </em>
          {/if}
        </a>
      </li>
    {/if}
  {/each}
{/snippet}

<Shell {words} page="lessons" title="{say.title} · {words.site.name}" headed>
  <div class="contents">
    <h1>{say.title}</h1>
    <p>{say.intro}</p>
    <ol>{@render list(true)}</ol>
    <h2>{say.more}</h2>
    <ul>{@render list(false)}</ul>
    <p class="reset">
      {say.storedHere}
      <button onclick={() => (confirming = true)}>{say.reset}</button>
    </p>
  </div>
  {#if confirming}
    <Dialog title={say.reset} {words} width={26} onclose={() => (confirming = false)}>
      <p>{say.confirmReset}</p>
      <p class="reset">
        <button onclick={() => (confirming = false)}>{say.keep}</button>
        <button class="primary" onclick={reset}>{say.forget}</button>
      </p>
    </Dialog>
  {/if}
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
  h2 {
    margin-top: 0.6em;
    font-size: 1.2em;
  }
  a {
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
  a:hover {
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
  .reset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    margin-top: 1em;
  }
</style>
