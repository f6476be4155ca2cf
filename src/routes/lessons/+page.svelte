<script lang="ts">
  import Contents from '$lib/site/lessons/Contents.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Contents course={data.course} />
