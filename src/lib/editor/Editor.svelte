<script lang="ts">
  import type { Download } from '$lib/engines/download';
  import type { Program } from '$lib/recording/events';
  import { editorWordsFor } from './words';
  import { onMount, untrack } from 'svelte';
  import { EDITOR_READY, type CreateEditor, type Editor, type RunMarks } from './codemirror/types';
  import Unavailable from './Unavailable.svelte';

  interface Props {
    lang: string;
    download: Download;
    work: Program;
    /** Changes when the work is another program, and not a change to this one. */
    opened: number;
    /** The lines that are at fault. */
    marked: readonly number[];
    run: RunMarks | undefined;
    onedit: (source: string) => void;
    onrun: () => void;
  }

  let { lang, download, work, opened, marked, run, onedit, onrun }: Props = $props();
  const words = $derived(editorWordsFor(lang));
  let parent = $state<HTMLElement>();
  let editor = $state.raw<Editor>();
  let failure = $state.raw<unknown>();
  const leaving = new AbortController();

  async function fetchEditor(): Promise<CreateEditor> {
    const script = document.createElement('script');
    const code = await download(['editor.js'], () => undefined, leaving.signal);
    script.src = URL.createObjectURL(new Blob(code, { type: 'text/javascript' }));
    document.head.append(script);
    return new Promise((resolve) =>
      script.addEventListener(EDITOR_READY, (event) => resolve((event as CustomEvent).detail)),
    );
  }

  function load(): void {
    failure = undefined;
    fetchEditor().then(
      (create) => (editor = parent && create({ parent, onedit, onrun })),
      (error) => (failure = error),
    );
  }

  export function retry(): void {
    if (failure) load();
  }

  onMount(() => {
    load();
    return () => {
      leaving.abort();
      editor?.destroy();
    };
  });

  const { language, source } = $derived(work);
  $effect(() => editor?.setLabel(words.program));
  $effect(() => editor?.setLanguage(language));
  $effect(() => {
    void opened;
    editor?.open(untrack(() => source));
  });
  $effect(() => editor?.setText(source));
  $effect(() => editor?.showRun(run));
  $effect(() => editor?.mark(marked));
</script>

<svelte:window ononline={retry} />

<div class="editor" bind:this={parent} title={words.keys}>
  {#if failure}<div class="failure"><Unavailable {lang} {failure} onretry={retry} /></div>{/if}
</div>

<style>
  .editor {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 4.6em;
    border-radius: inherit;
    contain: size;
  }
  .editor :global(.cm-scroller) {
    border-radius: inherit;
  }
  .failure {
    padding: 1em;
  }
</style>
