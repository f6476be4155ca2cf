<script lang="ts">
  import Heading from '$lib/ui/Heading.svelte';
  import type { Playback } from '../playback.svelte';
  import PrintedText from './PrintedText.svelte';

  let { playback }: { playback: Playback } = $props();
  const MOST_CHARACTERS = 20_000;
  const LATEST_LINES = 60;
  const label = $derived(playback.words.panels.output);
  const { text, printed } = $derived(
    playback.narrator.output?.(playback.moment) ?? { text: '', printed: 0 },
  );
  const recent = $derived(text.slice(Math.max(printed - MOST_CHARACTERS, 0), printed));

  /** It is laid out afresh at each step, so earlier lines wait until someone reaches for them. */
  let shown = $derived(recent.split('\n').slice(-LATEST_LINES).join('\n'));
  const showEarlier = (): string => (shown = recent);
</script>

<Heading title={label} />
<div role="presentation" onwheel={showEarlier} onpointerdown={showEarlier} onfocusin={showEarlier}>
  <PrintedText {label} text={shown} printed={0} follows />
</div>

<style>
  div {
    display: contents;
  }
</style>
