<script lang="ts">
  import Choice from '$lib/ui/Choice.svelte';
  import CopyButton from '$lib/ui/CopyButton.svelte';
  import { programOf } from '../listings/program';
  import { languagesOf, taskOf } from '../settings';
  import type { ToolPlayback } from './tool-playback';

  let { playback }: { playback: ToolPlayback } = $props();
  const { words, settings, onedit } = $derived(playback);
  const program = (): string => programOf(settings.solver, taskOf(settings), settings);
</script>

<Choice
  quiet
  label={words.code.language}
  value={settings.code}
  options={languagesOf(settings.solver).map((code) => [code, words.code.languages[code]])}
  onchoose={(code) => playback.choose({ code })}
/>
<Choice
  quiet
  label={words.code.order}
  value={settings.order}
  options={Object.entries(words.code.orders)}
  onchoose={(order) => playback.choose({ order })}
/>
<CopyButton quiet {words} title={words.code.copyProgram} text={program} />
{#if onedit && settings.code !== 'pseudocode'}
  <button
    class="quiet"
    title={words.code.openProgram}
    onclick={() => onedit(settings.code, program())}
  >
    {words.code.open}
  </button>
{/if}
