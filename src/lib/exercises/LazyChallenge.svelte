<script lang="ts">
  import type { Challenge } from '$lib/challenges/challenge';
  import type { ChallengeHost } from '$lib/challenges/host';
  import { PROGRAM_LANGUAGES } from '$lib/recording/events';
  import { anyOf, oneOf } from '$lib/settings/parsers';
  import type { Snippet } from 'svelte';
  import type { ExerciseWords } from './words';

  interface Props {
    words: ExerciseWords;
    /** A built-in one's name, or a lesson's own. */
    challenge: string | Challenge;
    host: ChallengeHost;
    code?: string;
    /** Those that a built-in one may be answered in. */
    languages?: string;
    fills?: boolean;
    onpass: () => void;
    /** The prompt of a lesson's own. */
    children?: Snippet;
  }

  let { words, challenge, code, languages, children, ...others }: Props = $props();

  const shared = $derived({
    ...others,
    lang: words.tag,
    code: oneOf(PROGRAM_LANGUAGES).read(code ?? ''),
  });
  const load = (): Promise<typeof import('$lib/challenges')> => import('$lib/challenges');
  let loading = $state.raw(load());
</script>

{#await loading}
  <p role="status">{words.loading}</p>
{:then { BuiltInView, ChallengeView }}
  {#if typeof challenge === 'string'}
    <BuiltInView
      name={challenge}
      languages={anyOf(PROGRAM_LANGUAGES).read(languages ?? '')}
      {...shared}
    />
  {:else}
    <ChallengeView {challenge} {...shared}>
      {#snippet prompt()}{@render children?.()}{/snippet}
    </ChallengeView>
  {/if}
{:catch { message }}
  <p role="alert">
    {words.missingScript(message)} <button onclick={() => (loading = load())}>{words.again}</button>
  </p>
{/await}
