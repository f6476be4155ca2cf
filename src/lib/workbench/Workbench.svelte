<script lang="ts">
  import type { Download } from '$lib/engines/download';
  import type { Program } from '$lib/recording/events';
  import { languageOfFile } from '$lib/engines/languages';
  import type { WorkbenchWords } from './words';
  import FindMistake from '$lib/challenges/FindMistake.svelte';
  import Editor from '$lib/editor/Editor.svelte';
  import { isBinary, replacedLines } from '$lib/editor/file-text';
  import { mendedAfter, type Mended } from '$lib/editor/pasted/mend';
  import ExamplesMenu from './ExamplesMenu.svelte';
  import Notice from './Notice.svelte';
  import { isRecordingFile, openRecording } from './open-recording';
  import PastedVerdict from './PastedVerdict.svelte';
  import { isPlainlyFinished, lacksInput } from './outcome';
  import { runMarksOf } from '$lib/editor/run-marks';
  import RunOutput from './RunOutput.svelte';
  import type { Runner } from './runner.svelte';
  import { sameProgram } from './saved-programs.svelte';
  import SavingNotice from './SavingNotice.svelte';
  import Screen from './Screen.svelte';
  import Toolbar from './Toolbar.svelte';
  import Unavailable from '$lib/editor/Unavailable.svelte';
  import Verdict from './Verdict.svelte';
  import Welcome from './Welcome.svelte';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    words: WorkbenchWords;
    /** What the program is called, if that is known. */
    name: string | undefined;
    workspace: Workspace;
    runner: Runner;
    download: Download;
    checkUrl: string;
    problem: string;
    /** Its player is on show elsewhere. */
    hidden: boolean;
  }

  let {
    words,
    name,
    workspace,
    runner,
    download,
    checkUrl,
    problem = $bindable(),
    hidden,
  }: Props = $props();
  const { bench } = $derived(words);
  const { work, fileName } = $derived(workspace);
  const { phase, outcome, offer } = $derived(runner);
  const language = $derived(words.code.languages[work.language]);
  const playback = $derived(outcome?.playback);

  const edited = $derived(
    outcome !== undefined && outcome.report.recording.program.source !== work.source,
  );
  /** An error's line is marked at once. A diagnosis waits until it is asked for. */
  let blamed = $derived.by(() => {
    const ending = outcome?.report.recording.ending;
    if (outcome?.mistake?.kind === 'no-return') return [outcome.mistake.inner.line];
    return ending && 'line' in ending && ending.line ? [ending.line] : [];
  });

  const replaced = $derived(fileName ? replacedLines(work.source) : []);
  const mended = $derived(outcome && mendedAfter(outcome.report.recording));
  const isPlain = $derived(
    outcome !== undefined && !mended && !outcome.mistake && isPlainlyFinished(outcome.report),
  );
  /** The last mending, which can be undone until the text is changed again. */
  let mending = $state.raw<{
    before: Program;
    after: string;
    opened: number;
    isCompletion?: boolean;
  }>();

  let editor = $state<Editor>();
  /** "Find my mistake" is open, for the run on show. */
  let isFinding = $derived.by(() => (void outcome, false));

  async function run(): Promise<void> {
    problem = '';
    editor?.retry();
    const before = workspace.work;
    // Once it has been undone, it is not done again.
    const source =
      mending?.before.source === before.source ? undefined : await runner.complete(before);
    if (source && workspace.work === before) {
      mending = { before, after: source, opened: workspace.opened, isCompletion: true };
      workspace.edit({ source, language: before.language });
    }
    await runner.run(workspace.work);
  }

  function changeAndRun(changes: Partial<Program>): void {
    workspace.edit(changes);
    void run();
  }

  function mend({ source, language }: Mended): void {
    mending = { before: work, after: source, opened: workspace.opened };
    changeAndRun({ source, language });
  }

  function undoMending({ source, language }: Program): void {
    replacing(() => workspace.edit({ source, language }));
  }

  function replacing(action: () => void): void {
    problem = '';
    runner.clear();
    action();
  }

  async function open(name: string, text: string | undefined): Promise<void> {
    if (isRecordingFile(name, text)) {
      problem =
        text === undefined
          ? words.recorded.file['too-large']
          : await openRecording(text, runner, words, (own, { source, language, input }) =>
              workspace.openFile(own || name, source, language, input),
            );
    } else if (text === undefined) problem = bench.largeFile(name);
    else if (isBinary(text)) problem = bench.badFile(name);
    else
      replacing(() => workspace.openFile(name, text.replace(/\r\n?/g, '\n'), languageOfFile(name)));
  }
</script>

<Screen
  {hidden}
  {playback}
  label={name && words.recorded.name(name)}
  isRunning={phase !== undefined}
>
  {#snippet program()}
    <Toolbar
      {words}
      {workspace}
      lacksInput={outcome !== undefined && lacksInput(outcome.report)}
      onopen={open}
      onrun={run}
    >
      {#snippet examples()}
        <ExamplesMenu
          {words}
          copies={workspace.saved.copies}
          onexample={(name) => replacing(() => workspace.openExample(name))}
          oncopy={(key) => replacing(() => workspace.openCopy(key))}
        />
      {/snippet}
    </Toolbar>
    <div class="notices">
      {#if problem}<p role="alert">{problem}</p>{/if}
      {#if fileName && replaced.length > 0}<Notice>
          {bench.replaced(fileName, replaced)}
        </Notice>{/if}
      {#if mending?.after === work.source && mending.opened === workspace.opened}
        {const { before } = $derived(mending)}
        <Notice>
          {mending.isCompletion ? bench.pasted.completed : bench.pasted.mended}
          <button class="quiet" onclick={() => undoMending(before)}>{bench.pasted.undo}</button>
        </Notice>
      {/if}
    </div>
    <Editor
      bind:this={editor}
      lang={words.tag}
      {download}
      {work}
      opened={workspace.opened}
      marked={edited ? [] : blamed}
      run={playback && !edited ? runMarksOf(playback) : undefined}
      onedit={(source) => workspace.edit({ source })}
      onrun={run}
    />
    <SavingNotice {words} {workspace} ondraft={() => replacing(() => workspace.openDraft())} />
  {/snippet}

  {#snippet verdict()}
    {#if phase}
      {#if offer && sameProgram(offer.program, work)}
        <p class="offer">
          {bench.offers[offer.kind].why}
          <button
            class="primary"
            onclick={() => changeAndRun({ source: offer.source, input: offer.input })}
          >
            {bench.offers[offer.kind].act(offer.subject)}
          </button>
        </p>
      {/if}
    {:else if runner.failure}
      <Unavailable lang={words.tag} failure={runner.failure} onretry={run} />
    {:else if outcome}
      {#if edited}<p class="edited">{bench.edited}</p>{/if}
      {#if isFinding && playback}
        <FindMistake
          {playback}
          onblame={(lines) => (blamed = lines)}
          onclose={() => ([isFinding, blamed] = [false, []])}
        />
      {:else if mended}
        <PastedVerdict {words} report={outcome.report} {mended} {edited} onmend={mend} />
      {:else if !isPlain}
        <Verdict
          {words}
          {runner}
          {outcome}
          {checkUrl}
          {edited}
          onchange={changeAndRun}
          onblame={(lines) => (blamed = lines)}
        />
      {/if}
    {/if}
  {/snippet}

  {#snippet output()}<RunOutput
      {words}
      {runner}
      {language}
      {isPlain}
      onfind={isFinding || edited ? undefined : () => (isFinding = true)}
    />{/snippet}

  {#snippet waiting()}<Welcome {words} {checkUrl} isRunning={phase !== undefined} />{/snippet}
</Screen>

<style>
  .notices {
    flex: none;
    font-size: 0.875em;
  }
  .notices > :global(*) {
    margin: 0.3em 0.5em;
  }
  .edited {
    padding-inline: 1em;
    color: var(--muted);
  }
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.45em;
    padding-inline: 0.5em;
  }
  [role='alert'] {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
</style>
