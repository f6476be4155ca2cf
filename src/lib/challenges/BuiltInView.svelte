<script lang="ts">
  import Unavailable from '$lib/editor/Unavailable.svelte';
  import type { ComponentProps } from 'svelte';
  import type { Challenge } from './challenge';
  import ChallengeView from './ChallengeView.svelte';
  import { BUILT_IN_SCOPE } from './drafts';
  import { runnerFor } from './host';
  import { prepare } from './prepare';
  import { builtInNamed } from './set';
  import { challengeWordsFor } from './words';

  type Props = Omit<ComponentProps<typeof ChallengeView>, 'challenge' | 'prompt'> & {
    name: string;
    languages?: Challenge['languages'];
  };

  let { name, languages, host, lang, ...others }: Props = $props();

  const words = $derived(challengeWordsFor(lang));
  const source = $derived(builtInNamed(name));
  const download = $derived(host.download);
  let tries = $state(0);
  const preparing = $derived.by(() => {
    void tries;
    return source && prepare(source, runnerFor(download, {}, new AbortController().signal));
  });
  const ownHost = $derived({
    ...host,
    scope: host.scope === undefined ? undefined : BUILT_IN_SCOPE,
  });
</script>

{#if source && preparing}
  {const [title, text] = $derived(words.set[source.name])}
  {#await preparing}
    <p role="status">{words.loading}</p>
  {:then challenge}
    {#key challenge}
      <ChallengeView
        challenge={{ ...challenge, languages: languages ?? challenge.languages }}
        host={ownHost}
        {lang}
        {...others}
      >
        {#snippet prompt(functionName)}
          <p class="title">{title}</p>
          <p>
            {#each text.split('`') as piece, index (index)}{#if index % 2}<code>
                  {piece.replace(challenge.functionName, functionName)}
                </code>{:else}{piece}{/if}{/each}
          </p>
        {/snippet}
      </ChallengeView>
    {/key}
  {:catch failure}
    <Unavailable {lang} {failure} onretry={() => tries++} />
  {/await}
{:else}
  <p role="alert">{words.challenge.unknown(name)}</p>
{/if}

<style>
  .title {
    font-size: 1.2em;
    font-weight: 700;
  }

  code {
    font: 0.9em var(--mono);
    font-variant-ligatures: none;
  }

  [role='alert'] {
    color: var(--warning);
  }
</style>
