<script lang="ts">
  import { preferredCode } from '$lib/challenges/drafts';
  import { ENGINES } from '$lib/engines/languages';
  import { downloader } from '$lib/engines/stored/downloader';
  import { resetProgress } from '$lib/exercises/browser-progress.svelte';
  import type { LessonWords } from '$lib/lessons/words';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { download } from '$lib/ui/download';
  import OpenFile from '$lib/workbench/OpenFile.svelte';
  import { siteFolder } from '../address';
  import { courseWordsFor } from './words';
  import { MAX_WORK_BYTES, openWorkFile, WORK_FILE_NAME, workFile } from './work-file';

  let { words, onchange }: { words: LessonWords; onchange: () => void } = $props();

  const say = $derived(courseWordsFor(words.tag).work);
  let confirming = $state(false);
  let message = $state('');

  function save(): void {
    download(WORK_FILE_NAME, new Blob([workFile()], { type: 'application/json' }));
    message = say.saved(WORK_FILE_NAME);
  }

  function open(name: string, text: string | undefined): void {
    const opening = openWorkFile(text);
    message = 'problem' in opening ? say.problems[opening.problem](name) : say.opened(opening);
    onchange();
  }

  /** The pages are stored already. A challenge also needs the editor, and JavaScript for its solution. */
  async function storeEngines(): Promise<void> {
    const code = preferredCode() ?? 'python';
    const files = [ENGINES.javascript, ENGINES[code]].flatMap(({ script, others }) => [
      script,
      ...others,
    ]);
    message = say.storing;
    try {
      await downloader(siteFolder())(
        [...new Set(['editor.js', ...files])],
        () => undefined,
        new AbortController().signal,
      );
      message = say.stored(words.code.languages[code]);
    } catch {
      message = say.notFetched;
    }
  }

  function reset(): void {
    resetProgress();
    [confirming, message] = [false, ''];
    onchange();
  }
</script>

<h2 id="your-work">{say.title}</h2>
<p>{say.storedHere}</p>
<div class="buttons">
  <button onclick={save}>{say.save}</button>
  <OpenFile label={say.open} maxBytes={() => MAX_WORK_BYTES} onopen={open} />
  <button onclick={storeEngines}>{say.offline}</button>
  <button onclick={() => (confirming = true)}>{say.reset}</button>
</div>
<p role="status">{message}</p>

{#if confirming}
  <Dialog title={say.reset} {words} width={26} onclose={() => (confirming = false)}>
    <p>{say.confirmReset}</p>
    <p class="buttons">
      <button onclick={() => (confirming = false)}>{say.keep}</button>
      <button class="primary" onclick={reset}>{say.forget}</button>
    </p>
  </Dialog>
{/if}

<style>
  h2 {
    margin-top: 0.9em;
    font-size: 1.2em;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  p.buttons {
    justify-content: space-between;
    margin-top: 1em;
  }
  [role='status'] {
    min-height: 3em;
    font-weight: 500;
  }
</style>
