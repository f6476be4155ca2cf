<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import OpenFile from './OpenFile.svelte';
  import SideBySide from './SideBySide.svelte';
  import type { Download } from '$lib/engines/download';
  import { PROGRAM_LANGUAGES, type Program, type ProgramLanguage } from '$lib/recording/events';
  import { languageOfFile } from '$lib/engines/languages';
  import { LIMITS } from '$lib/recording/limits';
  import type { WorkbenchWords } from './words';
  import Editor from '$lib/editor/Editor.svelte';
  import { isBinary, replacedLines } from '$lib/editor/file-text';
  import { mendedAfter, type Mended } from '$lib/editor/pasted/mend';
  import ExamplesMenu from './ExamplesMenu.svelte';
  import Notice from './Notice.svelte';
  import PastedVerdict from './PastedVerdict.svelte';
  import Printed from './Printed.svelte';
  import type { Runner } from './runner.svelte';
  import { sameProgram } from './saved-programs.svelte';
  import SavingNotice from './SavingNotice.svelte';
  import Unavailable from '$lib/editor/Unavailable.svelte';
  import Verdict from './Verdict.svelte';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    words: WorkbenchWords;
    workspace: Workspace;
    runner: Runner;
    download: Download;
    checkUrl: string;
    problem: string;
  }

  let { words, workspace, runner, download, checkUrl, problem = $bindable() }: Props = $props();
  const { bench } = $derived(words);
  const { work, fileName } = $derived(workspace);
  const { phase, outcome, offer } = $derived(runner);
  const language = $derived(words.code.languages[work.language]);
  const id = $props.id();

  const edited = $derived(
    outcome !== undefined && outcome.report.recording.program.source !== work.source,
  );
  /** An error's line is marked at once. A diagnosis waits until it is asked for. */
  let blamed = $derived.by(() => {
    const ending = outcome?.report.recording.ending;
    return ending && 'line' in ending && ending.line ? [ending.line] : [];
  });

  const replaced = $derived(fileName ? replacedLines(work.source) : []);
  const mended = $derived(outcome && mendedAfter(outcome.report.recording));
  /** The last mending, which can be undone until the text is changed again. */
  let mending = $state.raw<{ before: Program; after: string; opened: number }>();

  let editor = $state<Editor>();

  function run(): void {
    problem = '';
    editor?.retry();
    void runner.run(workspace.work);
  }

  function changeAndRun(changes: Partial<Program>): void {
    workspace.edit(changes);
    run();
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

  function open(name: string, text: string | undefined): void {
    if (text === undefined) problem = bench.largeFile(name);
    else if (isBinary(text)) problem = bench.badFile(name);
    else
      replacing(() => workspace.openFile(name, text.replace(/\r\n?/g, '\n'), languageOfFile(name)));
  }
</script>

<!-- eslint-disable svelte/no-navigation-without-resolve -- `checkUrl` is resolved -->
<SideBySide playback={outcome?.playback}>
  <div class="row">
    <Choice
      quiet
      label={words.code.language}
      value={work.language}
      options={PROGRAM_LANGUAGES.map((name) => [name, words.code.languages[name]])}
      onchoose={(name) => workspace.chooseLanguage(name as ProgramLanguage)}
    />
    <ExamplesMenu
      {words}
      copies={workspace.saved.copies}
      onexample={(name) => replacing(() => workspace.openExample(name))}
      oncopy={(key) => replacing(() => workspace.openCopy(key))}
    />
    <span class="gap"></span>
    <OpenFile label={bench.open} maxBytes={4 * LIMITS.source} onopen={open} />
  </div>
  <SavingNotice {words} {workspace} ondraft={() => replacing(() => workspace.openDraft())} />
  {#if problem}<p role="alert">{problem}</p>{/if}
  {#if fileName && replaced.length > 0}<Notice>{bench.replaced(fileName, replaced)}</Notice>{/if}
  {#if mending?.after === work.source && mending.opened === workspace.opened}
    {const { before } = $derived(mending)}
    <Notice>
      {bench.pasted.mended}
      <button class="quiet" onclick={() => undoMending(before)}>{bench.pasted.undo}</button>
    </Notice>
  {/if}

  <Editor
    bind:this={editor}
    lang={words.tag}
    {download}
    {work}
    opened={workspace.opened}
    marked={edited ? [] : blamed}
    onedit={(source) => workspace.edit({ source })}
    onrun={run}
  />

  <div class="row launch">
    <label for={id}>{bench.input}</label>
    <textarea
      {id}
      rows="1"
      placeholder={bench.inputHint}
      value={work.input}
      oninput={({ currentTarget }) => workspace.edit({ input: currentTarget.value })}></textarea>
    <button class="primary" aria-keyshortcuts="Control+Enter" onclick={run}>
      <Icon name="play" />{bench.run}
    </button>
    <button aria-disabled={!phase} onclick={() => phase && runner.stop()}>{bench.stop}</button>
  </div>

  <div role="status" class="status">
    {#if phase}
      {const text = $derived(
        phase.kind === 'running' ? bench.running : bench[phase.kind](language),
      )}
      <label class="row">
        {text}<progress value={phase.kind === 'loading' ? phase.share : undefined}></progress>
      </label>
      {#if offer && sameProgram(offer.program, work)}
        <p class="row offer">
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
      {#if mended}
        <PastedVerdict {words} report={outcome.report} {mended} {edited} onmend={mend} />
      {:else}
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
  </div>
  {#if outcome && !phase}
    {const { output, errorOutput } = $derived(outcome.report.recording)}
    <Printed
      label={words.panels.output}
      text={output}
      printed={outcome.run.printedAt(outcome.playback?.cursor.position ?? 0n)}
    />
    {#if errorOutput}<Printed label={words.recorded.errorOutput} text={errorOutput} />{/if}
  {/if}

  {#snippet waiting()}
    <p>{bench.waiting}</p>
    <a href={checkUrl}>{bench.otherLanguage}</a>
  {/snippet}
</SideBySide>

<style>
  .row {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.45em;
  }
  .gap,
  progress {
    flex: 1;
  }
  .launch {
    flex-wrap: nowrap;
  }
  .launch label,
  .edited {
    color: var(--muted);
    white-space: nowrap;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: 6em;
    padding-block: 0.45em;
    font: 14px / 1.3 var(--mono);
    field-sizing: content;
    resize: none;
  }
  .status {
    flex: none;
  }
  .offer {
    margin-top: 0.45em;
  }
  [role='alert'] {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
</style>
