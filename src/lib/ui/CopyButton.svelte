<script lang="ts">
  import type { UiWords } from './words';
  import Dialog from './Dialog.svelte';

  interface Props {
    words: UiWords;
    title: string;
    /** Undefined when there is nothing to copy after all. */
    text: () => string | undefined;
    quiet?: boolean;
  }

  let { words, title, text, quiet = false }: Props = $props();
  let copied = $state(false);
  let uncopied = $state<string>();

  async function copy(): Promise<void> {
    const content = text();
    if (content === undefined) return;
    try {
      await navigator.clipboard.writeText(content);
      copied = true;
    } catch {
      uncopied = content;
    }
  }

  $effect(() => {
    if (!copied) return;
    const timer = setTimeout(() => (copied = false), 2000);
    return () => clearTimeout(timer);
  });

  function selectAll(area: HTMLTextAreaElement): void {
    area.select();
  }
</script>

<button class={{ quiet }} {title} onclick={copy}>
  <span aria-live="polite">{copied ? words.copy.done : words.copy.label}</span>
</button>

{#if uncopied !== undefined}
  <Dialog {title} {words} onclose={() => (uncopied = undefined)}>
    <p>{words.copy.denied}</p>
    <!-- svelte-ignore a11y_autofocus -->
    <textarea readonly autofocus rows="10" aria-label={title} value={uncopied} {@attach selectAll}
    ></textarea>
  </Dialog>
{/if}

<style>
  button {
    min-width: 4.2em;
  }
  textarea {
    width: 100%;
    margin-top: 0.75em;
    padding: 0.6em;
    font-family: var(--mono);
  }
</style>
