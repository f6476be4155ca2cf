<script lang="ts">
  import Exercise from '$lib/practice/Exercise.svelte';
  import type { ExerciseProps } from './exercise-element';
  import Shield from './Shield.svelte';

  let props: ExerciseProps = $props();
</script>

<Shield><Exercise {...props} /></Shield>
