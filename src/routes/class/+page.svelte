<script lang="ts">
  import ClassPage from '$lib/site/class/ClassPage.svelte';
</script>

<ClassPage />
