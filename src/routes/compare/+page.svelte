<script lang="ts">
  import Compare from '$lib/site/compare/Compare.svelte';
</script>

<Compare />
