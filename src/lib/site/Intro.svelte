<script lang="ts">
  import type { Playback } from '$lib/player/playback.svelte';
  import Dialog from '$lib/player/ui/Dialog.svelte';

  let { playback, onclose }: { playback: Playback; onclose: () => void } = $props();
  const { words } = $derived(playback);
  const { intro } = $derived(words.site);

  const RUNS = [
    { name: 'two', disks: '2', depth: 'all' },
    { name: 'trust', disks: '4', depth: '1' },
    { name: 'open', disks: '3', depth: 'all' },
  ] as const;

  function show({ disks, depth }: (typeof RUNS)[number]): void {
    playback.choose({ solver: 'classic', disks, depth });
    playback.seek(0n);
    onclose();
  }
</script>

<Dialog title={intro.title} {words} width={36} {onclose}>
  <p>{intro.puzzle}</p>
  <p>{intro.idea}</p>
  <p>{intro.words}</p>
  {#each RUNS as run, index (run.name)}
    <button onclick={() => show(run)}>
      <strong>{index + 1}. {intro.runs[run.name].title}</strong>
      {intro.runs[run.name].text}
    </button>
  {/each}
</Dialog>

<style>
  p {
    margin-bottom: 0.8em;
    line-height: 1.5;
  }
  button {
    display: block;
    width: 100%;
    margin-top: 0.5em;
    padding: 0.6em 0.9em;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  strong {
    display: block;
    color: var(--accent);
  }
</style>
