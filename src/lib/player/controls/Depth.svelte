<script lang="ts">
  import type { Playback } from '../playback.svelte';
  import Choice from '$lib/ui/Choice.svelte';

  let { playback }: { playback: Playback } = $props();
  const words = $derived(playback.words.controls);
  const { depth, size, overrides, reveal } = $derived(playback.trust);

  /** With single calls trusted or opened, any depth can be chosen again to clear them. */
  const mixed = $derived(overrides.size > 0 || reveal !== undefined || size !== undefined);
  const levels = $derived([1, 2, 3, 4, 5, 6, ...(depth > 6 && depth < Infinity ? [depth] : [])]);
  const options = $derived<[string, string][]>([
    ...levels.map((level): [string, string] => [`${level}`, words.levels(level)]),
    ['all', words.everyCall],
    ...(mixed ? [['mixed', words.mixed] as [string, string]] : []),
  ]);
</script>

{#if playback.narrator.recursive}
  <Choice
    label={words.lookInside}
    value={mixed ? 'mixed' : depth === Infinity ? 'all' : `${depth}`}
    {options}
    onchoose={(chosen) =>
      chosen !== 'mixed' && playback.choose({ depth: chosen, trustsize: undefined })}
  />
{/if}
