<script lang="ts">
  import CheckPage from '$lib/site/code/CheckPage.svelte';
</script>

<CheckPage />
