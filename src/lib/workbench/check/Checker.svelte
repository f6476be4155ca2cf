<script lang="ts">
  import { withChoice, type ListReading } from '$lib/hanoi/reading/readings';
  import { recall, remember } from '$lib/ui/storage';
  import OpenFile from '../OpenFile.svelte';
  import SideBySide from '../SideBySide.svelte';
  import VerdictBox from '../VerdictBox.svelte';
  import type { WorkbenchWords } from '../words';
  import { CORRECTIONS, optionsIn, type Corrections } from './checking';
  import HowRead from './HowRead.svelte';
  import Readings from './Readings.svelte';
  import { ListPlayback } from './list-playback.svelte';
  import { startCheck, type CheckEnding } from './start-check';

  interface Props {
    words: WorkbenchWords;
    corrections: Corrections;
    codeUrl: string;
  }

  interface Answer {
    readings: readonly ListReading[];
    picked: ListReading;
  }

  let { words, corrections: given, codeUrl }: Props = $props();
  const say = $derived(words.list);
  const id = $props.id();

  /** A million moves in the longest usual format, with room to spare. */
  const MAX_BYTES = 64_000_000;
  /** A text box with more than this is slow to do anything with. */
  const MAX_SHOWN = 200_000;

  /** It lasts as long as the tab, so that a reload or Back does not lose a pasted list. */
  const TEXT_KEY = 'towerstep:moves:1';

  let text = $state(recall('sessionStorage', TEXT_KEY) ?? '');
  let fileName = $state('');
  let tooLarge = $state(false);
  let corrections = $derived(given);
  let oneRun = $state(false);

  const { format, pegs } = $derived(corrections);
  const { options, problems } = $derived(optionsIn({ format, pegs }, oneRun));
  const blank = $derived(text.trim() === '');
  let ending = $state.raw<CheckEnding>();

  /** The readings that were picked, each with its rival. They hold until the text changes. */
  let answers = $state.raw<Answer[]>([]);

  function answer(place: number, readings: readonly ListReading[], picked: ListReading): void {
    answers = [...answers.slice(0, place), { readings, picked }];
  }

  // Any change drops the old result before the page is drawn, and ends a check that is under way.
  $effect.pre(() => {
    ending = undefined;
    if (blank) return;
    const chosen = answers.reduce((all, { picked }) => withChoice(all, picked.choice), options);
    return startCheck({ text, options: chosen, corrections }, (found) => (ending = found));
  });

  const result = $derived(ending?.kind === 'read' ? ending : undefined);
  const readings = $derived(ending?.kind === 'question' ? ending.readings : undefined);
  const numbering = $derived(result && words.check.reading.labels[result.summary.labels]);
  let shownRun = $derived(result?.deciding);

  const playback = $derived.by(() => {
    if (!result || !shownRun) return undefined;
    const { moves, outcome } = shownRun;
    const { pegs } = result.summary;
    const judgement = { ...outcome, movedDisks: moves.movedDisks };
    return new ListPlayback(moves, judgement, pegs, words);
  });

  // It opens where the verdict was reached, and Replay goes up to there.
  $effect(() => {
    const shown = playback;
    queueMicrotask(() => shown?.end());
    return () => shown?.stop();
  });

  function take(content: string | undefined, name = ''): void {
    tooLarge = content === undefined || content.length > MAX_BYTES;
    if (tooLarge) return;
    [text, fileName, answers] = [content ?? '', name, []];
    remember('sessionStorage', TEXT_KEY, text.length > MAX_SHOWN ? '' : text);
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    take(pasted, '…');
  }

  const labels = $derived({
    disks: words.controls.disks,
    ...words.options,
    format: words.moves.format,
  });
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- `codeUrl` is resolved -->
<SideBySide {playback}>
  <div class="row">
    <label for={id}><strong>{say.text}</strong></label>
    <OpenFile
      label={words.bench.open}
      maxBytes={() => MAX_BYTES}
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
    {#if result}
      <VerdictBox verdict={result.deciding.outcome.verdict} move={result.deciding.outcome.move}>
        {#each result.runs as run (run.number)}
          {#if result.runCount > 1}
            <button aria-pressed={run === shownRun} onclick={() => (shownRun = run)}>
              {words.check.reading.run(run.number, result.runCount, run.firstLine)}
            </button>
          {/if}
          <p>{words.check.verdict(run.outcome, result.summary.pegs)}</p>
        {/each}
        {#if numbering}<p>{numbering}</p>{/if}
      </VerdictBox>
    {:else if readings}
      <VerdictBox verdict="unclear">
        <p>{words.check.reading.twoReadings}</p>
        <Readings
          {words}
          {readings}
          onpick={(picked) => answer(answers.length, readings, picked)}
        />
      </VerdictBox>
    {:else if ending?.kind === 'none' || ending?.kind === 'unclear'}
      <VerdictBox verdict="unclear">
        <p>{say.unreadable} {words.check.unread(ending)}</p>
      </VerdictBox>
    {:else if !blank && !ending}
      <p>{say.checking}</p>
    {/if}
  </div>
  {#if tooLarge}<p role="alert">{say.tooLarge(MAX_BYTES)}</p>{/if}
  {#if ending?.kind === 'failed'}<p role="alert">{say.failed}</p>{/if}
  {#each answers as { readings, picked }, place (place)}
    <Readings {words} {readings} {picked} onpick={(other) => answer(place, readings, other)} />
  {/each}
  {#each [...problems, ...(result?.problems ?? [])] as problem (problem.name)}
    <p role="alert">{words.problem(problem)}</p>
  {/each}
  {#if result}<HowRead {words} summary={result.summary} />{/if}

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
