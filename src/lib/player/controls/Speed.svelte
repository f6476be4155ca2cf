<script lang="ts">
  import { RACING_SPEED, SPEEDS } from '../pace';
  import type { Adjustable } from '../playback.svelte';
  import Choice from '$lib/ui/Choice.svelte';

  let { playback }: { playback: Adjustable } = $props();
  const { speed } = $derived(playback.settings);
  const words = $derived(playback.words.controls);
  const speeds = $derived(
    SPEEDS.includes(speed) ? SPEEDS : [...SPEEDS, speed].sort((a, b) => a - b),
  );
</script>

<Choice
  label={words.speed}
  value={String(speed)}
  options={speeds.map((option) => [
    `${option}`,
    option < RACING_SPEED ? words.factor(option) : words.rate(option),
  ])}
  onchoose={(chosen) => playback.choose({ speed: chosen })}
/>
