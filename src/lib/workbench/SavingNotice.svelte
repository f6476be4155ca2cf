<script lang="ts">
  import type { WorkbenchWords } from './words';
  import type { Workspace } from './workspace.svelte';

  interface Props {
    words: WorkbenchWords;
    workspace: Workspace;
    ondraft: () => void;
  }

  let { words, workspace, ondraft }: Props = $props();
  const { bench } = $derived(words);
  const { key, isDraft, hasDraft, saved } = $derived(workspace);
</script>

<svelte:window
  onstorage={() => workspace.followOtherTabs()}
  onpageshow={() => workspace.followOtherTabs()}
  onbeforeunload={(event) => saved.hasUnsaved && event.preventDefault()}
/>

{#if !isDraft && (hasDraft || key)}
  <div>
    <span>{key ? bench.isCopy : bench.visiting}</span>
    <button class="quiet" onclick={ondraft}>{bench.toDraft}</button>
    <button class="quiet" onclick={() => workspace.makeDraft()}>{bench.adopt}</button>
    {#if key}
      <button class="quiet" onclick={() => workspace.deleteCopy()}>{bench.deleteCopy}</button>
    {/if}
  </div>
{/if}
{#if saved.hasUnsaved}<p role="alert">{bench.unsaved}</p>{/if}

<style>
  div {
    display: var(--saving-display, flex);
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25em;
    padding: 0.3em 0.8em;
    border-top: 1px solid var(--shade);
    color: var(--muted);
    font-size: 0.875em;
  }
  span {
    padding-inline: 0.3em;
  }
  div button {
    padding-inline: 0.3em;
    color: var(--accent);
  }
  p {
    padding: 0.3em 1.1em;
    color: var(--warning);
    font-size: 0.875em;
  }
</style>
