<script lang="ts">
  import Exercise from '$lib/exercises/Exercise.svelte';
  import type { ExerciseProps } from './exercise-element';
  import Shield from './Shield.svelte';

  let props: ExerciseProps = $props();

  /** Exercises are played by letter, so a slip must not turn a slide. Clickers blank with B or a full stop. */
  const isLetter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
    /^[^\sb.]$/iu.test(key) && !(ctrlKey || metaKey || altKey);
</script>

<Shield keeps={isLetter}><Exercise {...props} /></Shield>
