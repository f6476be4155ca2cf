<script lang="ts">
  import type { Download } from '$lib/programs/engines';
  import type { Job } from '$lib/programs/protocol';
  import type { WorkbenchWords } from '$lib/words/workbench';
  import { onMount } from 'svelte';
  import { EDITOR_READY, type CreateEditor, type Editor } from './editor/types';

  interface Props {
    words: WorkbenchWords;
    download: Download;
    work: Job;
    marked: readonly number[];
    onedit: (source: string) => void;
    onrun: () => void;
  }

  let { words, download, work, marked, onedit, onrun }: Props = $props();
  let parent = $state<HTMLElement>();
  let editor = $state.raw<Editor>();
  let failure = $state('');

  async function load(): Promise<CreateEditor> {
    const script = document.createElement('script');
    const code = await download(['editor.js'], () => undefined);
    script.src = URL.createObjectURL(new Blob(code, { type: 'text/javascript;charset=utf-8' }));
    document.head.append(script);
    return new Promise((resolve) =>
      script.addEventListener(EDITOR_READY, (event) => resolve((event as CustomEvent).detail)),
    );
  }

  onMount(() => {
    load().then(
      (create) =>
        (editor = parent && create({ parent, label: words.bench.program, onedit, onrun })),
      (error: Error) => (failure = error.message),
    );
    return () => editor?.destroy();
  });

  const { language, source } = $derived(work);
  $effect(() => editor?.setLanguage(language));
  $effect(() => editor?.setText(source));
  $effect(() => editor?.mark(marked));
</script>

<div class="editor" bind:this={parent} title={words.bench.keys}>
  {#if failure}<p role="alert">{words.bench.unavailable(failure)}</p>{/if}
</div>

<style>
  .editor {
    flex: 1 1 var(--editor-height, 16em);
    min-height: 9em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--surface);
    contain: size;
  }
  .editor :global(.cm-scroller) {
    border-radius: inherit;
  }
  p {
    padding: 1em;
    color: var(--warning);
  }
</style>
