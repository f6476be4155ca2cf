<script lang="ts">
  import Worksheet from '$lib/site/worksheet/Worksheet.svelte';
</script>

<Worksheet />
