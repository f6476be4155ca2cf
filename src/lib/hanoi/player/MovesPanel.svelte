<script lang="ts">
  import { FORMATS } from '../formats';
  import { moveList } from '../move-list';
  import { download } from '$lib/ui/download';
  import type { ToolPlayback } from './tool-playback';
  import Choice from '$lib/ui/Choice.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import MoveRows from './MoveRows.svelte';

  interface Props {
    playback: ToolPlayback;
    scale: number;
    interactive: boolean;
    /** Whether to offer the formats, Copy and Download. */
    tools: boolean;
  }

  let { playback, scale, interactive, tools }: Props = $props();
  const { words, settings, run } = $derived(playback);

  /** Twenty classic disks: about 25 MB of text. */
  const MAX_MOVES = 1_048_575n;
  const MAX_CHARACTERS = 100_000_000;
  const CUSTOM = 'custom';

  const named = $derived(FORMATS.has(settings.format));
  let refusal = $state('');

  // A refusal is about one run in one format.
  $effect(() => {
    void [run, settings.format];
    refusal = '';
  });

  function allMoves(): string | undefined {
    if (run.size.effects > MAX_MOVES) {
      refusal = words.moves.tooMany(run.size.effects, MAX_MOVES);
      return undefined;
    }
    let text = '';
    for (const chunk of moveList(run, settings)) {
      text += chunk;
      if (text.length > MAX_CHARACTERS) {
        refusal = words.moves.tooLong(MAX_CHARACTERS);
        return undefined;
      }
    }
    return text;
  }

  function save(): void {
    const text = allMoves();
    if (text !== undefined)
      download(`hanoi-${settings.disks}-moves.txt`, new Blob([text], { type: 'text/plain' }));
  }
</script>

<Heading title={words.panels.moves}>
  {#if tools}
    <Choice
      quiet
      label={words.moves.format}
      value={named ? settings.format : CUSTOM}
      options={[
        ...[...FORMATS.keys()].map((name) => [name, name] as const),
        [CUSTOM, words.moves.custom],
      ]}
      onchoose={(name) =>
        playback.choose({ format: name === CUSTOM ? FORMATS.get(settings.format) : name })}
    />
    <CopyButton quiet {words} title={words.moves.copyAll(MAX_MOVES)} text={allMoves} />
    <button class="quiet" onclick={save}>{words.moves.download}</button>
  {/if}
</Heading>

{#if tools && !named}
  <input
    aria-label={words.moves.template}
    title={words.moves.template}
    value={settings.format}
    onchange={({ currentTarget }) => playback.choose({ format: currentTarget.value })}
  />
{/if}
{#if refusal}
  <p role="alert">
    {refusal}
    <button class="quiet" onclick={() => (refusal = '')}>{words.dismiss}</button>
  </p>
{/if}
{#if run.size.effects > 0n}
  <MoveRows {playback} {scale} {interactive} />
{:else}
  <p class="none">{words.moves.none}</p>
{/if}

<style>
  input {
    min-height: 1.9em;
    margin: 0 0.9em 0.3em;
    font: 0.875em var(--mono);
  }
  p {
    padding: 0 1.1em 0.4em;
    color: var(--warning);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .none {
    color: var(--muted);
  }
</style>
