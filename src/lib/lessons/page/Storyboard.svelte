<script lang="ts">
  import type { StoryboardSettings } from '$lib/lessons/figures';
  import type { LessonWords } from '../words';
  import StatePicture from './StatePicture.svelte';
  import { storyStates } from './story-states';

  interface Props {
    words: LessonWords;
    storyboard: StoryboardSettings;
    /** In a lecture: the index of the last state that has been told. */
    told?: number;
  }

  let { words, storyboard, told = Infinity }: Props = $props();
  const { settings, general } = $derived(storyboard);
  const states = $derived(storyStates(storyboard, words));
</script>

<figure aria-label={settings.caption || words.lesson.storyboard.title}>
  <ol class="states" style:--columns={states.length === 6 ? 3 : states.length}>
    {#each states as state, index (index)}
      <li style:visibility={index > told ? 'hidden' : undefined}>
        <StatePicture {state} names={settings.pegs} {general} />
        <strong>{state.title}</strong>
        {state.text}
      </li>
    {/each}
  </ol>
  {#if settings.caption}<figcaption>{settings.caption}</figcaption>{/if}
</figure>

<style>
  figure {
    container-type: inline-size;
  }
  figure > .states {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.4em;
    padding: 0;
    list-style: none;
  }
  @container (width < 38em) {
    figure > .states {
      grid-template-columns: 1fr 1fr;
    }
  }
  .states > li {
    margin: 0;
    padding: 0.4em 0.5em 0.7em;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--border);
    font-size: 0.875em;
    line-height: 1.35;
    text-align: center;
  }
  strong {
    display: block;
    color: var(--accent);
  }
  strong::first-letter {
    text-transform: uppercase;
  }
  figcaption {
    padding-top: 0.4em;
    color: var(--muted);
    font-size: 0.9em;
    text-align: center;
  }
</style>
