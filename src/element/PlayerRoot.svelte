<script lang="ts">
  import type { Playback } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import Shield from './Shield.svelte';

  let { playback }: { playback: Playback } = $props();
</script>

<Shield><Player {playback} /></Shield>
