<script lang="ts">
  import type { Call } from '$lib/trace/run';
  import { isTrusted } from '$lib/trace/trust';
  import type { Size } from '$lib/ui/size';
  import { hiddenIn } from '../layout/visible';
  import type { Playback } from '../playback.svelte';

  interface Props {
    playback: Playback;
    call: Call;
    /** The top of the call's box. */
    x: number;
    y: number;
    size: Size;
  }

  let { playback, call, x, y, size }: Props = $props();
  const { words } = $derived(playback);
  const trusted = $derived(isTrusted(playback.trust, call));

  const act = (action: () => void) => (): void => {
    action();
    playback.selected = undefined;
  };
</script>

<!-- Sliding by the same share of its own width keeps it inside the panel and over its call. -->
<div
  role="group"
  aria-label={words.tree.selection}
  style:left="{(100 * x) / size.width}%"
  style:top="{(100 * y) / size.height}%"
  style:translate="{(-100 * x) / size.width}% calc(-100% - 3px)"
>
  <span>
    {call.notes && call.effects === 0n
      ? words.tree.calls(call.notes.calls + 1)
      : words.tree.movesOfCall(call.effectsBefore, call.effects)}
  </span>
  <button onclick={act(() => playback.goTo(call))}>{words.tree.goHere}</button>
  {#if call.level > 1}
    <button class="primary" onclick={act(() => playback.setTrusted(call, !trusted))}>
      {trusted ? words.controls.lookInside : words.tree.trust}
    </button>
  {/if}
  {#if call.notes && call.size !== undefined && !trusted}
    <button onclick={act(() => playback.choose({ trustsize: `${call.size}` }))}>
      {words.tree.trustSize}
    </button>
  {/if}
  {#if hiddenIn(call, playback.trust).length > 0}
    <button onclick={act(() => playback.unfold(call))}>{words.tree.showHelpers}</button>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    width: max-content;
    max-width: 100%;
    padding: 0.15em 0.2em 0.15em 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--surface);
    box-shadow: 0 0.2em 0.8em #0003;
    font-size: 0.875em;
  }
  button {
    min-height: 1.8em;
  }
</style>
