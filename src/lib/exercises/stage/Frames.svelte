<script lang="ts">
  import { lineNumber, type Line } from '$lib/hanoi/listings/listing';
  import type { DiskMove, Task } from '$lib/hanoi/tower';
  import { withValues } from '$lib/hanoi/player/code-text';
  import type { Frame } from '$lib/trace/moment';
  import type { Brief } from '../brief';
  import { momentOf } from './clip';
  import type { Replay } from './replay.svelte';

  let { brief, replay, lines }: { brief: Brief; replay: Replay; lines: readonly Line[] } = $props();
  const { words, settings } = $derived(brief);
  const { stack, clip } = $derived(replay);

  /** Room is kept for the deepest stack to come, so that the buttons below stay under a finger. */
  const rows = $derived.by(() => {
    const begun = replay.playing || replay.position > clip.start;
    const endless = begun && clip.stopReason?.kind === 'overflow';
    const deepest = endless ? momentOf(clip.run, clip.stop).stack.length + 1 : settings.disks;
    return Math.ceil((deepest + 1) / 2);
  });

  function noteOf({ step }: Frame<Task, DiskMove>, index: number): string {
    const line = step ? lineNumber(lines, step.part) : 0;
    const waiting = index < stack.length - 1 && line > 0;
    return waiting && !clip.conceal ? words.practice.waitingAt(line) : '';
  }
</script>

<div class="frames" role="group" aria-label={words.panels.stack} style:--rows={rows}>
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
    {#if replay.stopReason?.kind === 'overflow'}<li class="endless">
        ⋮ {words.practice.andSoOn}
      </li>{/if}
  </ol>
</div>

<style>
  /* Room for the usual frames, so that what is below seldom moves. */
  .frames {
    min-height: 7.4em;
    color: var(--muted);
    font-size: 0.875em;
  }
  /* Above the pegs, a deep stack goes in two columns, or it would push them off the screen. */
  @container (28em <= width < 44em) {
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
  /* On a phone the heading and the frames go two to a row, if the pegs' names allow. */
  @container (width < 28em) {
    .frames {
      display: flex;
      flex-wrap: wrap;
      align-content: start;
      align-items: center;
      gap: 0.1em 2%;
      min-height: calc(var(--rows) * 1.65em);
    }
    p,
    li {
      min-width: 48.9%;
    }
    ol {
      display: contents;
    }
    li {
      min-height: 0;
      margin: 0;
      padding: 0 0.3em;
      line-height: 1.25;
    }
    code {
      word-spacing: -0.4em;
    }
    span {
      display: none;
    }
  }
</style>
