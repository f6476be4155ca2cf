<script lang="ts">
  import { sentenceFor } from '$lib/challenges/explain';
  import { playbackOf, showResult } from '$lib/challenges/focus';
  import type { Row } from '$lib/challenges/marking/mark';
  import Player from '$lib/player/Player.svelte';
  import type { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
  import { tokensOf } from '$lib/recording/tokens';
  import { queryOf } from '$lib/settings/write';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { placeOf } from '$lib/workbench/place';
  import { fragmentOf } from '$lib/workbench/work';
  import ShareDialog from '../share/ShareDialog.svelte';
  import type { SiteWords } from '../words';
  import type { ClassWords } from './words';

  interface Props {
    words: SiteWords<ClassWords>;
    row: Row;
    title: string;
    isAnonymous: boolean;
    onclose: () => void;
  }

  let { words, row, title, isAnonymous, onclose }: Props = $props();

  const say = $derived(words.marking);
  /** Comments and docstrings are where students sign their names. */
  const source = $derived.by(() => {
    const { language = 'python', source: whole = '' } = row.program ?? {};
    if (!isAnonymous) return whole;
    const tokens = tokensOf(whole, language);
    const isRemark = (index: number): boolean =>
      tokens[index]?.kind === 'comment' ||
      (/^("""|''')/.test(tokens[index]?.text ?? '') &&
        /(^|\n)[ \t]*$/.test(tokens[index - 1]?.text ?? ''));
    return tokens
      .map(({ text }, index) => (isRemark(index) ? text.replace(/[^\n]/g, '') : text))
      .join('');
  });

  /** It is run again, because a whole class's recordings would not fit in memory. */
  async function replay({
    checker,
    program,
  }: Row): Promise<{ playback: RecordingPlayback; fragment: string } | undefined> {
    if (!checker || !program) return undefined;
    const { challenge } = checker;
    const own = { ...program, source };
    const result = await checker.check(own);
    const recording = await checker.recordingFor(own, result);
    if (!recording) return undefined;
    const playback = await playbackOf(recording, words.tag);
    showResult(playback, result, () => sentenceFor(result, challenge, program.language, words));
    return {
      playback,
      fragment: fragmentOf({ ...recording.program, place: placeOf(playback.run, playback.cursor) }),
    };
  }

  let linked = $state<string>();
</script>

<Dialog {title} {words} width={84} {onclose}>
  {#await replay(row)}
    <p role="status">{words.loading}</p>
  {:then shown}
    {#if shown}
      <div class="player"><Player playback={shown.playback} /></div>
      {#if !isAnonymous}<button onclick={() => (linked = shown.fragment)}>
          {say.link.label}
        </button>{/if}
    {:else}
      <p>{row.said}</p>
      <ol>
        {#each source.trimEnd().split('\n') as text, index (index)}<li
            class={{ marked: index + 1 === row.line }}
          >
            {text}
          </li>{/each}
      </ol>
    {/if}
  {:catch error}
    <p role="alert">{error}</p>
  {/await}
</Dialog>
{#if linked}
  <ShareDialog
    {words}
    fields={(site) => [
      { ...say.link, rows: 4, text: `${site}code/${queryOf({ lang: words.tag })}${linked}` },
    ]}
    onclose={() => (linked = undefined)}
  />
{/if}

<style>
  .player {
    height: max(100dvh - 10em, 24em);
    margin-bottom: 0.5em;
  }

  ol {
    margin-top: 0.6em;
    padding-left: 3em;
    font-family: var(--mono);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  .marked {
    background: color-mix(in srgb, var(--wrong) 10%, transparent);
  }
</style>
