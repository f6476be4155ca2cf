<script lang="ts">
  import { plainText } from '../sentence';
  import { untrack } from 'svelte';
  import type { Playback } from '../playback.svelte';

  let { playback }: { playback: Playback } = $props();

  /** About as long as a screen reader needs for one sentence. */
  const GAP_MS = 7000;
  const sentence = $derived(plainText(playback.sentence));
  let heardInPlay = $state('');

  $effect.pre(() => {
    if (!playback.playing) return;
    const announce = (): string => (heardInPlay = untrack(() => sentence));
    announce();
    const timer = setInterval(announce, GAP_MS);
    return () => clearInterval(timer);
  });
</script>

<!-- Every step taken by hand is heard. During play, only the latest sentence now and then. -->
<p class="unseen" role="status">{playback.playing ? heardInPlay : sentence}</p>
