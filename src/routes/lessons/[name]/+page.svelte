<script lang="ts">
  import Reading from '$lib/site/lessons/Reading.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Reading entry={data.entry} previous={data.previous} next={data.next} />
