<script lang="ts">
  import Player from '$lib/player/Player.svelte';
  import type { ComponentProps } from 'svelte';
  import Shield from './Shield.svelte';

  let props: ComponentProps<typeof Player> = $props();
</script>

<Shield><Player {...props} /></Shield>
