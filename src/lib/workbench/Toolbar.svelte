<script lang="ts">
  import { preferCode } from '$lib/challenges/drafts';
  import { PROGRAM_LANGUAGES, type ProgramLanguage } from '$lib/recording/events';
  import { LIMITS, MAX_FILE_BYTES } from '$lib/recording/limits';
  import Choice from '$lib/ui/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { tick, type Snippet } from 'svelte';
  import { isRecordingFile } from './open-recording';
  import OpenFile from './OpenFile.svelte';
  import type { WorkbenchWords } from './words';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    words: WorkbenchWords;
    workspace: Workspace;
    /** The last run failed for want of input. */
    lacksInput: boolean;
    examples: Snippet;
    onopen: (name: string, text: string | undefined) => void;
    onrun: () => void;
  }

  let { words, workspace, lacksInput, examples, onopen, onrun }: Props = $props();
  const { bench } = $derived(words);
  const { work } = $derived(workspace);
  let box = $state<HTMLElement>();

  /** The learner's own choice, which holds for one program. */
  let wantsInput = $derived.by((): boolean | undefined => void workspace.opened);
  const showsInput = $derived(wantsInput ?? (work.input !== '' || lacksInput));

  async function toggleInput(): Promise<void> {
    wantsInput = !showsInput;
    await tick();
    box?.focus();
  }

  function type(input: string): void {
    workspace.edit({ input });
    wantsInput = true;
  }

  function choose(language: ProgramLanguage): void {
    preferCode(language);
    workspace.chooseLanguage(language);
  }
</script>

<div class="toolbar">
  <Choice
    quiet
    label={words.code.language}
    value={work.language}
    options={PROGRAM_LANGUAGES.map((name) => [name, words.code.languages[name]])}
    onchoose={(name) => choose(name as ProgramLanguage)}
  />
  {@render examples()}
  <OpenFile
    quiet
    label={bench.open}
    maxBytes={(name) => (isRecordingFile(name) ? MAX_FILE_BYTES : 4 * LIMITS.source)}
    {onopen}
  />
  <button class="quiet" aria-expanded={showsInput} onclick={toggleInput}>{bench.input}</button>
  <button class="primary" aria-keyshortcuts="Control+Enter" onclick={onrun}>
    <Icon name="play" />{bench.run}
  </button>
</div>
{#if showsInput}
  <textarea
    bind:this={box}
    rows="1"
    aria-label={bench.input}
    placeholder={bench.inputHint}
    value={work.input}
    oninput={({ currentTarget }) => type(currentTarget.value)}></textarea>
{/if}

<style>
  .toolbar {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0.35em 0.45em;
    border-bottom: 1px solid var(--shade);
    font-size: 0.875em;
  }
  /* The name of the language gives way first. */
  .toolbar > :global(:first-child) {
    min-width: 3.5em;
  }
  .primary {
    margin-left: auto;
    font-weight: 600;
  }
  .quiet[aria-expanded='true'] {
    background: var(--soft);
    color: var(--accent);
  }
  textarea {
    flex: none;
    max-height: 6em;
    margin: 0.4em 0.5em 0.2em;
    padding-block: 0.45em;
    font: 0.875em / 1.3 var(--mono);
    field-sizing: content;
    resize: none;
  }
  @media (width < 28rem) {
    .toolbar {
      padding-inline: 0.3em;
    }
    .toolbar > :global(.quiet),
    .toolbar :global(select.quiet) {
      padding-inline: 0.25em;
    }
    .primary {
      padding-inline: 0.55em;
    }
    .primary :global(svg) {
      display: none;
    }
  }
</style>
