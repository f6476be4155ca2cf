<script lang="ts">
  import type { Call } from '$lib/trace/run';
  import { textWidth, truncate } from '../layout/text';
  import type { Playback } from '../playback.svelte';

  interface Props {
    playback: Playback;
    /** Outermost first. */
    calls: Call[];
    room: number;
    interactive: boolean;
  }

  let { playback, calls, room, interactive }: Props = $props();
  const { words, board } = $derived(playback);

  const labelOf = (call: Call): string =>
    board?.callLabel(call)?.crumb ?? truncate(call.notes?.labels?.[0] || words.tree.main, 130);

  /** The first call and the nearest callers. Those between are one crumb, which leads to their middle. */
  const crumbs = $derived.by(() => {
    const crumb = (call: Call): { call: Call; label: string } => ({
      call,
      label: labelOf(call),
    });
    const crumbWidth =
      Math.max(
        ...[...calls.slice(0, 1), ...calls.slice(-1)].map((call) => textWidth(labelOf(call))),
      ) + 30;
    if (calls.length * crumbWidth <= room) return calls.map(crumb);
    const nearest = Math.max(0, Math.floor((room - 70) / crumbWidth) - 1);
    const between = calls.slice(1, calls.length - nearest);
    const middle = between[Math.floor(between.length / 2)];
    return [
      ...calls.slice(0, 1).map(crumb),
      ...(middle ? [{ call: middle, label: words.tree.moreAbove(between.length) }] : []),
      ...calls.slice(calls.length - nearest).map(crumb),
    ];
  });
</script>

<ol data-trail aria-label={words.tree.trail}>
  {#each crumbs as { call, label }, index (index)}
    <li>
      {#if interactive}
        <button class="quiet" onclick={() => playback.goTo(call)}>{label}</button>
      {:else}{label}{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    margin: 0 auto 0 -0.45em;
    list-style: none;
  }
  li::after {
    content: '›' / '';
    padding: 0 0.2em;
  }
  button {
    color: var(--accent);
  }
</style>
