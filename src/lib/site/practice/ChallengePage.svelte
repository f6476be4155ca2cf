<script lang="ts">
  import { BuiltInView } from '$lib/challenges';
  import { BUILT_IN_SCOPE } from '$lib/challenges/drafts';
  import { BUILT_IN_NAMES, builtInNamed, TOPICS, type Topic } from '$lib/challenges/set';
  import { challengeWordsFor } from '$lib/challenges/words';
  import { downloader } from '$lib/engines/stored/downloader';
  import { BrowserProgressStore } from '$lib/exercises/browser-progress.svelte';
  import ProgressNotice from '$lib/exercises/ProgressNotice.svelte';
  import { exerciseWordsFor } from '$lib/exercises/words';
  import { PROGRAM_LANGUAGES } from '$lib/recording/events';
  import { oneOf } from '$lib/settings/parsers';
  import { namedIn } from '$lib/settings/read';
  import { Address, openingQuery, siteFolder } from '../address';
  import { preferredLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { withSiteWords } from '../words';
  import ShareExercise from './ShareExercise.svelte';

  const store = new BrowserProgressStore('practice');
  const taskOf = (name: string): string => `challenge/${name}`;
  const isDone = (name: string): boolean => taskOf(name) in store.scores;

  // An exercise's own address calls it `name`.
  const { name: named, ...opening } = namedIn(openingQuery(), [
    'challenge',
    'name',
    'code',
    'lang',
  ]);
  const first = BUILT_IN_NAMES.find((name) => !isDone(name)) ?? BUILT_IN_NAMES[0];
  let written = $state.raw({
    ...opening,
    challenge: (opening.challenge ?? named)?.trim() || first || '',
  });
  const address = new Address(() => written);
  address.changed();

  function change(changes: Partial<typeof written>): void {
    written = { ...written, ...changes };
    address.changed();
  }

  const words = $derived(withSiteWords(exerciseWordsFor(written.lang ?? preferredLanguage())));
  const { challenge: say, set } = $derived(challengeWordsFor(words.tag));
  const known = $derived(builtInNamed(written.challenge)?.name);
  const place = $derived(BUILT_IN_NAMES.findIndex((name) => name === known));
  const next = $derived(BUILT_IN_NAMES[place + 1]);
  const host = { download: downloader(siteFolder()), scope: BUILT_IN_SCOPE };
  let sharing = $state(false);
</script>

<Shell
  {words}
  page="practice"
  title="{known ? set[known][0] : say.title} · {words.site.name}"
  onlanguage={(lang) => change({ lang })}
>
  {#snippet fields()}
    <select
      aria-label={say.title}
      value={known}
      onchange={({ currentTarget }) => change({ challenge: currentTarget.value, code: undefined })}
    >
      {#each Object.entries(TOPICS) as [topic, challenges] (topic)}
        <optgroup label={say.topics[topic as Topic]}>
          {#each challenges as { name } (name)}
            <option value={name}>{set[name][0]}{isDone(name) ? ' ✓' : ''}</option>
          {/each}
        </optgroup>
      {/each}
    </select>
  {/snippet}
  {#snippet actions()}
    <button onclick={() => (sharing = true)}>{words.site.share.title}</button>
  {/snippet}
  <ProgressNotice {words} {store} />
  <div class="screen">
    <BuiltInView
      name={written.challenge}
      {host}
      lang={words.tag}
      code={oneOf(PROGRAM_LANGUAGES).read(written.code ?? '')}
      heading={say.place(place + 1, BUILT_IN_NAMES.length)}
      fills
      onpass={() => store.record(taskOf(known ?? ''), 1)}
    >
      {#snippet onwards()}
        {#if next}<button
            class="primary"
            onclick={() => change({ challenge: next, code: undefined })}
          >
            {say.next}
          </button>{/if}
      {/snippet}
    </BuiltInView>
  </div>
  {#if sharing}
    <ShareExercise
      {words}
      written={{ kind: 'challenge', name: known }}
      onclose={() => (sharing = false)}
    />
  {/if}
</Shell>

<style>
  select {
    max-width: calc(100vw - 16em);
  }

  .screen {
    padding: 2px min(1.25rem, 2vw) 0.75em;
  }

  @media (width >= 63rem) {
    .screen {
      --exercise-size: max(1rem, min(100vw / 90, 100dvh / 49));

      height: max(100dvh - var(--header-height), 34rem);
    }
  }
</style>
