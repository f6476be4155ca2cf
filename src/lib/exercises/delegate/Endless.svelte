<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Brief } from '../brief';
  import type { Clip } from '../stage/clip';
  import { Replay } from '../stage/replay.svelte';
  import Stage from '../stage/Stage.svelte';

  let { brief, clip, onclose }: { brief: Brief; clip: Clip; onclose: () => void } = $props();
  const replay = untrack(() => new Replay(clip, () => brief.settings.speed));
  let button = $state<HTMLElement>();

  onMount(() => {
    replay.play();
    // It takes the place of the board, which had the focus.
    button?.focus({ preventScroll: true });
  });
</script>

<Stage {brief} {replay} />
<div class="row">
  <button class="primary" bind:this={button} onclick={onclose}>
    {brief.words.practice.delegate.takeBack}
  </button>
</div>
