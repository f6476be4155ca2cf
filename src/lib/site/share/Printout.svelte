<script lang="ts">
  import type { SharingWords } from '$lib/sharing/words';
  import Theme from '$lib/ui/Theme.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    words: SharingWords;
    title: string;
    /** Beside Print. */
    tools: Snippet;
    /** Each of its elements starts a page. */
    children: Snippet;
    onclose: () => void;
  }

  let { words, title, tools, children, onclose }: Props = $props();

  let dialog = $state<HTMLDialogElement>();
  $effect(() => dialog?.showModal());
</script>

<Theme theme="light">
  <dialog bind:this={dialog} aria-label={title} data-dialog data-printout {onclose}>
    <div class="tools">
      <button class="primary" onclick={() => print()}>{words.worksheet.print}</button>
      {@render tools()}
      <button onclick={() => dialog?.close()}>{words.close}</button>
    </div>
    <div class="pages">{@render children()}</div>
  </dialog>
</Theme>

<style>
  @page {
    size: landscape;
    margin: 10mm;
  }

  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0 1em;
    border: 0;
    background: var(--border);
    color: inherit;
  }

  .tools {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5em 1.2em;
    padding: 0.6em;
    background: inherit;
  }

  .pages > :global(*) {
    max-width: 1060px;
    margin: 0 auto 1em;
  }

  @media print {
    :global(main:has([data-printout]) > :not(:has(> [data-printout]))),
    dialog::backdrop,
    .tools {
      display: none;
    }

    /* A fixed one would be cut off after its first page. */
    dialog {
      position: absolute;
      inset: 0 0 auto;
      height: auto;
      margin: 0;
      padding: 0;
      overflow: visible;
      background: none;
    }

    .pages > :global(*) {
      margin-bottom: 0;
    }

    .pages > :global(* + *) {
      break-before: page;
    }
  }
</style>
