<script lang="ts">
  import Heading from '$lib/ui/Heading.svelte';
  import type { Playback } from '../playback.svelte';
  import PrintedText from './PrintedText.svelte';

  let { playback }: { playback: Playback } = $props();
  /** It is drawn afresh at each step, so only its latest part is. */
  const MOST_SHOWN = 20_000;
  const label = $derived(playback.words.panels.output);
  const { text, printed } = $derived(
    playback.narrator.output?.(playback.moment) ?? { text: '', printed: 0 },
  );
</script>

<Heading title={label} />
<PrintedText
  {label}
  text={text.slice(Math.max(printed - MOST_SHOWN, 0), printed)}
  printed={0}
  follows
/>
