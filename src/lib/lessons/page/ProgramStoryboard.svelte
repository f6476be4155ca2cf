<script lang="ts">
  import type { Repeatable } from '$lib/player/playback.svelte';
  import Player from '$lib/player/Player.svelte';
  import type { Written } from '$lib/settings/schema';
  import type { LessonWords } from '../words';
  import { statesIn } from './slots';

  interface Props {
    words: LessonWords;
    playback: Repeatable;
    written: Written;
    /** In a lecture: the index of the last state that has been told. */
    told?: number;
  }

  let { words, playback, written, told = Infinity }: Props = $props();

  const states = $derived.by(() => {
    const panels = playback.another(written).has('board') ? 'board,sentence' : 'stack,sentence';
    return statesIn(written).map((at) => playback.another({ ...written, caption: '', panels, at }));
  });
</script>

<figure aria-label={written.caption || words.lesson.storyboard.title}>
  <ol class="states" style:--columns={states.length === 2 || states.length === 4 ? 2 : 3}>
    {#each states as state, index (index)}
      <li style:visibility={index > told ? 'hidden' : undefined}>
        <b aria-hidden="true">{index + 1}</b>
        <Player playback={state} label={words.lesson.lecture.scene(index + 1, states.length)} />
      </li>
    {/each}
  </ol>
  {#if written.caption}<figcaption>{written.caption}</figcaption>{/if}
</figure>

<style>
  figure {
    container-type: inline-size;
    font-size: 16px;
  }

  .states {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.6em;
    list-style: none;
  }

  @container (width < 48em) {
    .states {
      grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    }
  }

  .states > li {
    --player-padding: 1px;

    position: relative;
    height: 18em;
  }

  /* On so small a board it would cover what happened, and the sentence says the same. */
  li :global([data-bundle] > g) {
    display: none;
  }

  b {
    position: absolute;
    z-index: 1;
    top: -0.55em;
    left: -0.2em;
    width: 1.4em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 14px;
    line-height: 1.4;
    text-align: center;
  }

  figcaption {
    color: var(--muted);
    font-size: 0.9em;
    text-align: center;
  }
</style>
