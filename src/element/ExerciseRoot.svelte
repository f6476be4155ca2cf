<script lang="ts">
  import Exercise from '$lib/exercises/Exercise.svelte';
  import LazyChallenge from '$lib/exercises/LazyChallenge.svelte';
  import { isChallenge } from '$lib/exercises/settings';
  import { exerciseWordsFor } from '$lib/exercises/words';
  import { oneOf } from '$lib/settings/parsers';
  import Theme from '$lib/ui/Theme.svelte';
  import { THEMES } from '$lib/ui/themes';
  import { packedDownload } from './downloads';
  import type { ExerciseProps } from './exercise-element';
  import Shield from './Shield.svelte';

  let props: ExerciseProps = $props();
  const { written } = $derived(props);

  /** Exercises are played by letter, so a slip must not turn a slide. Clickers blank with B or a full stop. */
  const isLetter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
    /^[^\sb.]$/iu.test(key) && !(ctrlKey || metaKey || altKey);
</script>

<Shield keeps={isLetter}>
  {#if isChallenge(written)}
    <Theme theme={oneOf(THEMES).read(written.theme ?? '') ?? 'auto'}>
      <LazyChallenge
        words={exerciseWordsFor(written.lang ?? props.lang)}
        challenge={written.name ?? ''}
        code={written.code}
        host={{ download: packedDownload }}
        onpass={() => props.oncomplete('challenge', 1)}
      />
    </Theme>
  {:else}
    <Exercise {...props} />
  {/if}
</Shield>
