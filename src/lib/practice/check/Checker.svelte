<script lang="ts">
  import { listedRun } from '$lib/hanoi/listed-run';
  import { readMoves } from '$lib/hanoi/reading/read';
  import { Playback } from '$lib/player/playback.svelte';
  import OpenFile from '$lib/practice/OpenFile.svelte';
  import SideBySide from '$lib/practice/SideBySide.svelte';
  import VerdictBox from '$lib/practice/VerdictBox.svelte';
  import type { WorkbenchWords } from '$lib/words/workbench';
  import { CORRECTIONS, judged, optionsIn, type Corrections } from './checking';
  import HowRead from './HowRead.svelte';
  import { listTeller } from './list-teller';

  interface Props {
    words: WorkbenchWords;
    corrections: Corrections;
    codeUrl: string;
  }

  let { words, corrections: given, codeUrl }: Props = $props();
  const say = $derived(words.list);
  const id = $props.id();

  /** A million moves in the longest usual format, with room to spare. */
  const MAX_BYTES = 64_000_000;
  /** A text box with more than this is slow to do anything with. */
  const MAX_SHOWN = 200_000;

  let text = $state('');
  let fileName = $state('');
  let tooLarge = $state(false);
  let corrections = $derived(given);
  let oneRun = $state(false);

  const { format, pegs } = $derived(corrections);
  const { options, problems } = $derived(optionsIn({ format, pegs }, oneRun));
  const read = $derived(text.trim() === '' ? undefined : readMoves(text, options));
  const reading = $derived(read?.kind === 'read' ? read : undefined);
  const result = $derived(reading && judged(reading, corrections));
  let shownRun = $derived(result?.deciding ?? 0);

  const playback = $derived.by(() => {
    const [moves, judgement] = [reading?.runs[shownRun], result?.all[shownRun]];
    if (!reading || !moves || !judgement) return undefined;
    const written = {
      lang: words.tag,
      panels: 'pegs,sentence,controls',
      steps: 'moves',
      pegs: reading.pegs.join(),
      solver: reading.pegs.length > 3 ? 'four-pegs' : undefined,
    };
    const recorded = {
      run: listedRun(moves, judgement),
      teller: listTeller(moves, judgement, reading.pegs, words),
    };
    return new Playback(written, { recorded });
  });

  // It opens where the verdict was reached, and Replay goes up to there.
  $effect(() => {
    const shown = playback;
    queueMicrotask(() => shown?.end());
    return () => shown?.stop();
  });

  function take(content: string | undefined, name = ''): void {
    tooLarge = content === undefined || content.length > MAX_BYTES;
    if (!tooLarge) [text, fileName] = [content ?? '', name];
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    take(pasted, '…');
  }

  const labels = $derived({
    disks: words.controls.disks,
    ...words.site.options,
    format: words.moves.format,
  });
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- `codeUrl` is resolved -->
<SideBySide {playback}>
  <div class="row">
    <label for={id}><strong>{say.text}</strong></label>
    <OpenFile
      label={words.bench.open}
      maxBytes={MAX_BYTES}
      onopen={(name, content) => take(content, name)}
    />
  </div>
  <textarea
    {id}
    spellcheck="false"
    placeholder={text.length > MAX_SHOWN ? say.fromFile(fileName) : say.intro}
    value={text.length > MAX_SHOWN ? '' : text}
    oninput={({ currentTarget }) => take(currentTarget.value)}
    onpaste={paste}></textarea>

  <div role="status">
    {#if reading && result}
      {const judgement = $derived(result.all[result.deciding])}
      {#if judgement}
        <VerdictBox verdict={judgement.verdict} move={judgement.move}>
          {#each result.all.slice(0, 20) as run, index (index)}
            {#if result.all.length > 1}
              <button aria-pressed={index === shownRun} onclick={() => (shownRun = index)}>
                {words.check.reading.run(
                  index + 1,
                  result.all.length,
                  reading.runs[index]?.[0]?.line ?? 1,
                )}
              </button>
            {/if}
            <p>{words.check.verdict(run, reading.pegs)}</p>
          {/each}
        </VerdictBox>
      {/if}
    {/if}
  </div>
  {#if tooLarge}<p role="alert">{say.tooLarge(MAX_BYTES)}</p>{/if}
  {#if read && read.kind !== 'read'}<p role="alert">{words.check.unread(read)}</p>{/if}
  {#each [...problems, ...(result?.problems ?? [])] as problem (problem.name)}
    <p role="alert">{words.problem(problem)}</p>
  {/each}
  {#if reading}<HowRead {words} {reading} />{/if}

  <fieldset>
    <legend>{say.correct}</legend>
    {#each CORRECTIONS as name (name)}
      <label class={name}>
        {labels[name]}
        <input
          value={corrections[name] ?? ''}
          placeholder={name === 'format'
            ? '{disk}: {from} -> {to}'
            : name === 'pegs'
              ? 'A, B, C'
              : say.inferred}
          autocomplete="off"
          oninput={({ currentTarget }) =>
            (corrections = { ...corrections, [name]: currentTarget.value })}
        />
      </label>
    {/each}
    <label class="runs"><input type="checkbox" bind:checked={oneRun} />{say.oneRun}</label>
  </fieldset>

  {#snippet waiting()}
    <p>{say.waiting}</p>
    <a href={codeUrl}>{say.toCode}</a>
  {/snippet}
</SideBySide>

<style>
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  textarea {
    flex: 1 0 9em;
    padding: 0.5em 0.7em;
    font: 14px / 1.4 var(--mono);
    font-variant-ligatures: none;
    resize: none;
  }
  [role='alert'] {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3em 0.5em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 700;
  }
  fieldset label {
    display: grid;
    color: var(--muted);
  }
  input:not([type]) {
    width: 100%;
    min-width: 0;
    color: var(--text);
  }
  .format {
    grid-column: span 2;
  }
  fieldset .runs {
    display: flex;
    grid-column: span 3;
    align-items: center;
    gap: 0.4em;
    min-height: 1.8em;
  }
</style>
