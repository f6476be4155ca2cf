<script lang="ts">
  import { namedIn } from '$lib/settings/read';
  import ChallengePage from '$lib/site/practice/ChallengePage.svelte';
  import Practice from '$lib/site/practice/Practice.svelte';
  import { exerciseInQuery, isChallenge } from '$lib/exercises/settings';

  const query = new URLSearchParams(location.search);
  const isAsked =
    'challenge' in namedIn(query, ['challenge']) || isChallenge(exerciseInQuery(query));
</script>

{#if isAsked}<ChallengePage />{:else}<Practice />{/if}
