<script lang="ts">
  import Unavailable from '$lib/editor/Unavailable.svelte';
  import { downloader } from '$lib/engines/stored/downloader';
  import { siteFolder } from '../address';
  import { pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { withSiteWords } from '../words';
  import ClassResults from './ClassResults.svelte';
  import { Marking } from './marking.svelte';
  import { classWordsFor } from './words';

  let words = $state.raw(withSiteWords(classWordsFor(pageLanguage())));
  const say = $derived(words.marking);
  const marking = new Marking(downloader(siteFolder()), () => words);
  const { progress } = $derived(marking);
  let lesson = $state<FileList>();
  let files = $state<HTMLInputElement>();
  let folder = $state<HTMLInputElement>();
  const id = $props.id();

  function mark(): void {
    const submissions = [...(files?.files ?? []), ...(folder?.files ?? [])];
    if (lesson?.[0] && submissions.length > 0) void marking.mark(lesson[0], submissions);
    else marking.notice = say.choose;
  }

  const clear = (input: HTMLInputElement | undefined): unknown => input && (input.value = '');
</script>

<Shell
  {words}
  title="{say.title} · {words.site.name}"
  headed
  onlanguage={(lang) => (words = withSiteWords(classWordsFor(lang)))}
>
  <div class="page">
    <h1>{say.title}</h1>
    <p class="muted">{say.intro}</p>
    <div class="form">
      <div>
        <label for="{id}-lesson">{say.lesson}</label>
        <input id="{id}-lesson" type="file" bind:files={lesson} />
        <p class="muted">{say.lessonHint}</p>
      </div>
      <div>
        <label for="{id}-files">{say.submissions}</label>
        <input
          id="{id}-files"
          type="file"
          multiple
          bind:this={files}
          onchange={() => clear(folder)}
        />
        <p class="muted">{say.submissionsHint}</p>
      </div>
      <div>
        <label for="{id}-folder">{say.folder}</label>
        <input
          id="{id}-folder"
          type="file"
          webkitdirectory
          bind:this={folder}
          onchange={() => clear(files)}
        />
      </div>
    </div>
    <div class="row">
      {#if progress}
        <button onclick={() => marking.cancel()}>{say.cancel}</button>
        <label>
          <progress value={progress.count && progress.done} max={progress.count}></progress>
          {progress.count ? say.progress(progress.done, progress.count) : say.preparing}
        </label>
      {:else}
        <button class="primary" onclick={mark}>{say.mark}</button>
      {/if}
    </div>
    {#if marking.notice}<p role="alert">{marking.notice}</p>{/if}
    {#if marking.failure}<Unavailable
        lang={words.tag}
        failure={marking.failure}
        onretry={mark}
      />{/if}
    {#if marking.rows.length > 0}<ClassResults {words} rows={marking.rows} />{/if}
  </div>
</Shell>

<style>
  .page {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7em;
    max-width: 72em;
    margin: auto;
    padding: 0.5em min(1.25em, 3vw) 2em;
  }

  .muted {
    color: var(--muted);
  }

  .form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 0.8em 1.5em;
    padding: 0.9em 1em;
    border-radius: var(--radius);
    background: var(--surface);
  }

  .form label {
    font-weight: 600;
  }

  .form p {
    font-size: 0.875em;
  }

  input {
    width: 100%;
    padding: 0.35em 0;
    border: 0;
    border-radius: 0;
  }

  input::file-selector-button {
    margin-right: 0.6em;
    padding: 0.35em 0.75em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 1em;
  }

  button {
    min-width: 7em;
  }

  progress {
    margin-right: 0.5em;
    accent-color: var(--accent);
  }

  [role='alert'] {
    color: var(--warning);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
