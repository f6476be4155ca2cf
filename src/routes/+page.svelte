<script lang="ts">
  import Watch from '$lib/site/Watch.svelte';
</script>

<Watch />
