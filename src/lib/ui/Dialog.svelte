<script lang="ts">
  import type { UiWords } from './words';
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    words: UiWords;
    /** In em. */
    width?: number;
    onclose: () => void;
    children: Snippet;
  }

  let { title, words, width = 40, onclose, children }: Props = $props();
  let dialog = $state<HTMLDialogElement>();

  $effect(() => dialog?.showModal());

  export const close = (): void => dialog?.close();
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  closedby="any"
  data-dialog
  style:width="{width}em"
  {onclose}
>
  <div class="title">
    <h2>{title}</h2>
    <button class="quiet" aria-label={words.close} onclick={close}>
      <Icon name="close" />
    </button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1em);
    max-height: calc(100dvh - 1em);
    padding: 1em 1.25em 1.25em;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 1em 3em #0004;
    font-size: max(15px, 1em);
    font-weight: 400;
    text-align: start;
  }
  dialog::backdrop {
    background: #0b0e1680;
  }
  .title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.75em;
  }
  h2 {
    font-size: 1.2em;
  }
</style>
