<script lang="ts">
  import { previousStop } from '$lib/trace/cursor';
  import { lastPosition, type Span } from '$lib/trace/run';
  import { KEYS, pressKey } from '../keys';
  import { PARTS, THUMB_PX, type Timeline } from '../layout/timeline';
  import type { Playback } from '../playback.svelte';
  import { progressText } from './progress';
  import { scrubberScale } from './scrubber-scale';

  interface Props {
    playback: Playback;
    timeline?: Timeline;
    /** The stretch that the tree shows. */
    window?: Span;
  }

  let { playback, timeline, window }: Props = $props();
  const { run, words } = $derived(playback);
  const scale = $derived(scrubberScale(playback, timeline));
  const fraction = $derived(scale.fractionAt(playback.cursor.position));

  function scrub({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const position = scale.positionAt(input.valueAsNumber / PARTS);
    const { trust, settings } = playback;
    const toMove = settings.steps === 'moves' && position < lastPosition(run);
    playback.scrubTo(
      toMove ? previousStop(run, { position: position + 1n, trust }, 'moves') : position,
    );
    // The thumb snaps even where the position has not changed.
    input.valueAsNumber = Math.round(fraction * PARTS);
  }
</script>

<div class="scrubber" style:--thumb="{THUMB_PX / 16}em">
  <div class="track" style:--end="{100 * scale.end}%">
    {#if scale.end < 1}<div class="beyond"></div>{/if}
    <div class="played" style:scale="{fraction} 1"></div>
    {#if window}
      {const [from, to] = $derived([scale.fractionAt(window.start), scale.fractionAt(window.end)])}
      <div
        class="window"
        data-window
        style:left="{100 * from}%"
        style:width="{100 * (to - from)}%"
      ></div>
    {/if}
  </div>
  <input
    type="range"
    min="0"
    max={PARTS}
    value={Math.round(fraction * PARTS)}
    aria-label={words.progress.scrubber}
    aria-valuetext={progressText(playback)}
    oninput={scrub}
    onkeydown={(event) => pressKey(event, KEYS.scrubber, playback, undefined)}
  />
</div>

<style>
  .scrubber {
    position: relative;
    flex: none;
    height: 1.75em;
  }
  .track {
    position: absolute;
    inset: 0.6em var(--thumb) auto;
    height: 0.3em;
    border-radius: 1em;
    background: linear-gradient(to right, var(--border) var(--end), transparent 0);
  }
  /* The track ends where steps do, and the rest of the run is only dotted in. */
  .beyond {
    position: absolute;
    inset: -0.25em 0 -0.25em var(--end);
    border-left: 0.15em solid var(--line);
    background: radial-gradient(circle, var(--line) 0.06em, transparent 0.09em) 0 / 0.6em 100%;
  }
  .played {
    position: relative;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transform-origin: left;
  }
  /* Padded, so that it shows around the thumb however short the stretch is. */
  .window {
    position: absolute;
    box-sizing: content-box;
    top: -0.3em;
    height: 0.75em;
    margin-left: -0.85em;
    padding: 0 0.8em;
    border: 1px solid var(--accent);
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  input {
    position: absolute;
    left: calc(var(--thumb) / 2);
    width: calc(100% - var(--thumb));
    height: 1.5em;
    min-height: 0;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -1px;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0.19em solid var(--accent);
    border-radius: 50%;
    background: var(--surface);
    appearance: none;
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 0.19em solid var(--accent);
    border-radius: 50%;
    background: var(--surface);
  }
</style>
