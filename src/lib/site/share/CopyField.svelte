<script lang="ts">
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import type { UiWords } from '$lib/ui/words';
  import type { SiteWords } from '../words';

  interface Props {
    words: SiteWords<UiWords>;
    label: string;
    hint: string;
    rows: number;
    text: string;
  }

  let { words, label, hint, rows, text }: Props = $props();
  const id = $props.id();
</script>

<div class="snippet" role="group" aria-labelledby="{id}-label">
  <p><label id="{id}-label" for={id}>{label}</label> {hint}</p>
  <textarea
    {id}
    readonly
    {rows}
    value={text}
    onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  <CopyButton {words} title={label} text={() => text} />
</div>

<style>
  .snippet {
    display: grid;
    grid-template-columns: 1fr 5em;
    align-items: start;
    gap: 0.2em 0.5em;
  }
  p {
    grid-column: 1 / -1;
    color: var(--muted);
  }
  label {
    color: var(--text);
    font-weight: 600;
  }
  textarea {
    min-width: 0;
    padding: 0.45em 0.6em;
    font: 0.9333em / 1.35 var(--mono);
    font-variant-ligatures: none;
    word-break: break-all;
    resize: vertical;
  }
</style>
