<script lang="ts">
  import Practice from '$lib/site/practice/Practice.svelte';
</script>

<Practice />
