<script lang="ts">
  import { lineNumber, type Line } from '$lib/hanoi/listings/listing';
  import type { Task } from '$lib/hanoi/tower';
  import { withValues } from '$lib/player/panels/code-text';
  import type { Frame } from '$lib/trace/moment';
  import type { Brief } from '../brief';
  import type { Replay } from './replay.svelte';

  let { brief, replay, lines }: { brief: Brief; replay: Replay; lines: readonly Line[] } = $props();
  const { words, settings } = $derived(brief);
  const { stack, clip } = $derived(replay);

  function noteOf({ step }: Frame<Task>, index: number): string {
    const line = step ? lineNumber(lines, step.part) : 0;
    const waiting = index < stack.length - 1 && line > 0;
    return waiting && !clip.conceal ? words.practice.waitingAt(line) : '';
  }
</script>

<div class="frames" role="group" aria-label={words.panels.stack}>
  <p>{words.panels.stack}</p>
  <ol class={{ deep: stack.length > 4 }}>
    {#each stack as frame, index (index)}
      <li aria-current={index === stack.length - 1 ? 'step' : undefined}>
        <code>
          {clip.conceal === 'arguments'
            ? `${frame.call.name}(?)`
            : withValues(frame.call, settings)}
        </code>
        <span>{noteOf(frame, index)}</span>
      </li>
    {:else}
      <li class="aside">{words.stack.empty}</li>
    {/each}
    {#if replay.mishap?.kind === 'overflow'}<li class="endless">⋮ {words.practice.andSoOn}</li>{/if}
  </ol>
</div>

<style>
  /* Room for the usual frames, so that what is below seldom moves. */
  .frames {
    min-height: 7.4em;
    color: var(--muted);
    font-size: 0.875em;
  }
  /* On a phone a deep stack goes in two columns, or it would push the question off the screen. */
  @container (width < 44em) {
    .deep {
      display: grid;
      grid-auto-flow: column;
      grid-template: repeat(4, auto) / 1fr 1fr;
      gap: 0 0.4em;
      word-spacing: -0.4em;
    }
    .deep span {
      display: none;
    }
  }
  p {
    font-weight: 600;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.6em;
    min-height: 1.75em;
    margin-top: 0.2em;
    padding: 0 0.6em;
    border: 2px solid transparent;
    border-radius: 0.55em;
    background: var(--shade);
  }
  code {
    color: var(--text);
    font: 1em var(--mono);
    overflow-wrap: anywhere;
  }
  [aria-current] {
    border-color: var(--accent);
    background: var(--soft);
  }
  .endless {
    background: none;
    color: var(--wrong);
    font-weight: 600;
  }
</style>
