<script lang="ts">
  import { resolve } from '$app/paths';
  import { queryOf } from '$lib/settings/write';
  import Choice from '$lib/ui/Choice.svelte';
  import { BrowserProgressStore } from '$lib/exercises/browser-progress.svelte';
  import Exercise from '$lib/exercises/Exercise.svelte';
  import ProgressNotice from '$lib/exercises/ProgressNotice.svelte';
  import { freshSeed } from '$lib/exercises/random';
  import {
    diskRange,
    exerciseInQuery,
    KINDS,
    readExercise,
    type Kind,
    type WrittenExercise,
  } from '$lib/exercises/settings';
  import { readSettings } from '$lib/hanoi/settings';
  import { queryOfExercise } from '$lib/sharing/exercise-snippets';
  import { exerciseWordsFor } from '$lib/exercises/words';
  import { range } from 'd3';
  import { Address, openingQuery } from '../address';
  import { keepingLanguage, preferredLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import ShareExercise from './ShareExercise.svelte';
  import { withSiteWords } from '../words';

  // The seed is fixed here, so that Share, a reload and Back all give these very questions.
  const opening = exerciseInQuery(openingQuery());
  let written = $state.raw<WrittenExercise>({
    ...opening,
    seed: opening.seed?.trim() || `${freshSeed()}`,
  });
  const { kind, settings } = $derived(readExercise(written));
  const words = $derived(withSiteWords(exerciseWordsFor(settings.lang ?? preferredLanguage())));
  const { practice } = $derived(words);
  const [fewest, most] = $derived(diskRange(kind, settings));

  const address = new Address(() => queryOfExercise(written));
  address.changed();

  function change(next: WrittenExercise): void {
    written = next;
    address.changed();
  }

  /** The kinds that have been left stay on the page, hidden, so that their games go on. */
  let left = $state.raw<Partial<Record<Kind, WrittenExercise>>>({});

  function open(other: Kind): void {
    if (other === kind) return;
    const earlier = left[other];
    left = { ...left, [kind]: written };
    if (earlier) return change({ ...earlier, ...(written.lang && { lang: written.lang }) });

    // What was chosen for one kind may not suit another.
    const { pegs, from, to, code, order, lang, theme, speed } = written;
    const [least, largest] = diskRange(other, readSettings({}).settings);
    const disks = settings.disks >= least && settings.disks <= largest ? written.disks : undefined;
    const kept = {
      disks,
      code,
      order,
      lang,
      theme,
      speed,
      ...(!written.solver && { pegs, from, to }),
    };
    const given = Object.entries(kept).filter(([, value]) => value !== undefined);
    change({ ...Object.fromEntries(given), kind: other, seed: `${freshSeed()}` });
  }

  function resize(disks: string): void {
    if (disks !== `${settings.disks}`) change({ ...written, disks });
  }

  const store = new BrowserProgressStore('practice');
  let sharing = $state(false);
</script>

<Shell
  {words}
  theme={settings.theme}
  page="practice"
  title="{practice.title} · {words.site.name}"
  onlanguage={(lang) => change({ ...written, lang })}
>
  {#snippet fields()}
    <div class="disks">
      <Choice
        label={words.controls.disks}
        value={`${settings.disks}`}
        options={range(fewest, most + 1).map((n) => [`${n}`, `${n}`])}
        onchoose={resize}
      />
    </div>
  {/snippet}
  {#snippet actions()}
    <button onclick={() => (sharing = true)}>{words.site.share.title}</button>
  {/snippet}

  <ProgressNotice {words} {store} />
  <div class="practice">
    <div class="kinds" role="group" aria-label={practice.title}>
      {#each KINDS as name (name)}
        {const score = $derived(store.scores[name])}
        <button aria-pressed={name === kind} onclick={() => open(name)}>
          <strong>{practice.kinds[name].title}</strong>
          <span class="summary">{practice.kinds[name].summary}</span>
          {#if score !== undefined}<span class="score">
              ✓ <span class="best">{practice.best(score)}</span><span class="terse">
                {Math.round(100 * score)}%
              </span>
            </span>{/if}
        </button>
      {/each}
      <!-- eslint-disable svelte/no-navigation-without-resolve -- resolved, plus a query -->
      <a
        class="challenges"
        href={resolve('/practice/') + queryOf({ challenge: '', ...keepingLanguage(words) })}
      >
        <strong>{practice.kinds.challenge.title}</strong>
        <span class="summary">{practice.kinds.challenge.summary}</span>
      </a>
    </div>
    {#each KINDS as name (name)}
      {const own = $derived(name === kind ? written : left[name])}
      {#if own}
        <div hidden={name !== kind}>
          <Exercise
            written={own}
            lang={words.tag}
            oncomplete={(done, score) => store.record(done, score)}
            onagain={() => change({ ...written, seed: `${freshSeed()}` })}
          />
        </div>
      {/if}
    {/each}
  </div>
  <p class="marking">
    <a href={resolve('/class/') + queryOf(keepingLanguage(words))}>{words.site.markClass}</a>
  </p>
  {#if sharing}
    <ShareExercise {words} written={{ ...written, kind }} onclose={() => (sharing = false)} />
  {/if}
</Shell>

<style>
  .disks {
    --field-width: 4em;
  }
  .practice {
    display: grid;
    grid-template-columns: 100%;
    align-items: start;
    gap: 0.6em 1em;
    max-width: 78em;
    margin: auto;
    padding: 0.2em min(1.25em, 2vw) 1.5em;
  }
  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
  .kinds > * {
    flex-direction: column;
    gap: 0.15em;
    padding: 0.35em 0.6em;
    font-weight: 400;
    white-space: normal;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--soft);
    color: var(--accent);
  }
  .challenges {
    display: flex;
    align-items: center;
    justify-content: center;
    border: 1px solid var(--border);
    border-radius: 0.6em;
    background: var(--surface);
    color: inherit;
    text-decoration: none;
  }

  .marking {
    padding-bottom: 1em;
    font-size: 0.875em;
    text-align: center;
  }

  .kinds > * > span {
    color: var(--muted);
    font-size: 0.875em;
  }
  .summary,
  .terse {
    display: none;
  }
  .kinds .score {
    color: var(--right);
  }
  /* On a phone the tabs take one row, and stand in for the exercise's title. */
  @media (width < 30rem), (height < 27rem) and (width < 66rem) {
    .practice {
      --exercise-title-order: 1;
      gap: 0.35em;
      padding-top: 0;
    }
    .kinds {
      grid-template-columns: repeat(5, auto);
      gap: 0.2em;
      font-size: 0.8125em;
    }
    .kinds > * {
      gap: 0;
      min-height: 2.5em;
      padding: 0.1em 0.15em;
      line-height: 1.15;
    }
    .best {
      display: none;
    }
    .terse {
      display: inline;
    }
  }
  @media (width >= 66rem) {
    .practice {
      grid-template-columns: 14.5em minmax(0, 1fr);
    }
    .kinds {
      grid-template-columns: 1fr;
    }
    .kinds > * {
      align-items: start;
      padding: 0.7em 0.9em;
      text-align: start;
    }
    .summary {
      display: block;
    }
  }
</style>
