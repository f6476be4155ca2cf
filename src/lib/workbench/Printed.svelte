<script lang="ts">
  import PrintedText from '$lib/player/panels/PrintedText.svelte';

  let { label, text, printed = 0 }: { label: string; text: string; printed?: number } = $props();
</script>

<p>{label}</p>
<div><PrintedText {label} {text} {printed} /></div>

<style>
  p {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 7.5em;
    border-radius: 0.6em;
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
  }
</style>
