<script lang="ts">
  import Heading from '$lib/ui/Heading.svelte';
  import type { Playback } from '../playback.svelte';
  import PrintedText from './PrintedText.svelte';

  let { playback }: { playback: Playback } = $props();
  const MOST_CHARACTERS = 20_000;
  const FEW_LINES = 60;
  /** No line is less tall than this. */
  const LINE_PX = 14;
  const label = $derived(playback.words.panels.output);
  const { text, printed } = $derived(
    playback.narrator.output?.(playback.moment) ?? { text: '', printed: 0 },
  );
  const recent = $derived(text.slice(Math.max(printed - MOST_CHARACTERS, 0), printed));

  let height = $state(0);
  /** A long output is laid out afresh at each step, so lines out of view wait until they are reached for. */
  let shown = $derived.by(() => {
    const lines = recent.split('\n');
    return lines.length > FEW_LINES ? lines.slice(-height / LINE_PX - 2).join('\n') : recent;
  });
  const showEarlier = (): string => (shown = recent);
</script>

<Heading title={label} />
<div
  bind:clientHeight={height}
  role="presentation"
  onwheel={showEarlier}
  onpointerdown={showEarlier}
  onfocusin={showEarlier}
>
  <PrintedText {label} text={shown} printed={0} follows />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
</style>
