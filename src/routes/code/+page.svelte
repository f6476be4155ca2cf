<script lang="ts">
  import CodePage from '$lib/site/code/CodePage.svelte';
</script>

<CodePage />
