<script lang="ts">
  import type { Component } from 'svelte';
  import type { Playback } from './playback.svelte';

  interface Props {
    /** From this playback's own board or tools, so it takes this playback whatever its type. */
    part: Component<never>;
    playback: Playback;
    [other: string]: unknown;
  }

  let { part, playback, ...others }: Props = $props();
  const Given = $derived(part as Component<Record<string, unknown>>);
</script>

<Given {playback} board={playback.board} {...others} />
