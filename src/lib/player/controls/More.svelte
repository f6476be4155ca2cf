<script lang="ts">
  import { flushSync } from 'svelte';
  import type { Playback } from '../playback.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import Depth from './Depth.svelte';
  import Part from '../Part.svelte';
  import { countsSteps } from './progress';
  import GoToMove from './GoToMove.svelte';
  import Speed from './Speed.svelte';

  let { playback, onkeys }: { playback: Playback; onkeys: () => void } = $props();
  const { settings } = $derived(playback);
  const words = $derived(playback.words.controls);
  const id = $props.id();

  let button = $state<HTMLButtonElement>();
  let menu = $state<HTMLElement>();
  let goToMove = $state<GoToMove>();
  let open = $state(false);

  /** Under the button where there is room, so that the board stays in view, and always on screen. */
  function place(): void {
    if (!open || !button || !menu) return;
    const GAP = 6;
    const anchor = button.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const fitsBelow = anchor.bottom + menu.offsetHeight + 2 * GAP <= innerHeight;
    const top = fitsBelow ? anchor.bottom + GAP : anchor.top - GAP - menu.offsetHeight;
    const left = Math.min(
      anchor.left + (anchor.width - menu.offsetWidth) / 2,
      clientWidth - menu.offsetWidth - GAP,
    );
    menu.style.translate = `${Math.max(left, GAP)}px ${Math.max(top, GAP)}px`;
  }

  function toggled(event: ToggleEvent): void {
    open = event.newState === 'open';
    // Closing waits, so that the browser can hand the focus back before its holder is gone.
    if (open) flushSync();
    requestAnimationFrame(place);
  }

  export function askForMove(): void {
    menu?.showPopover();
    goToMove?.focus();
  }
</script>

<svelte:window onscroll={place} onresize={place} />

<button bind:this={button} popovertarget={id}>{words.more}<span><Icon name="more" /></span></button>

<div bind:this={menu} {id} popover role="group" aria-label={words.more} onbeforetoggle={toggled}>
  {#if open}
    <div class="row">
      <button onclick={() => playback.restart()}>{words.restart}</button>
      <button onclick={() => playback.stepOut()}>{words.finishCall}</button>
      <button onclick={() => playback.end()}>{words.end}</button>
      <button
        class="keys"
        onclick={() => {
          menu?.hidePopover();
          onkeys();
        }}
      >
        {words.keys}
      </button>
    </div>
    <div class="fields">
      <Speed {playback} />
      <Choice
        label={words.stops}
        value={settings.steps}
        options={playback.stops.map((stop) => [stop, words.stopsAt[stop]])}
        onchoose={(steps) => playback.choose({ steps })}
      />
      {#if playback.tools.Menu}<Part part={playback.tools.Menu} {playback} />{/if}
      <Depth {playback} />
    </div>
    {#if !countsSteps(playback.run)}<GoToMove
        bind:this={goToMove}
        words={playback.words}
        total={playback.run.size.effects}
        ongo={(move) => {
          playback.seek(move);
          menu?.hidePopover();
        }}
      />{/if}
  {/if}
</div>

<style>
  span {
    display: flex;
  }
  @container (width < 40em) {
    span {
      display: none;
    }
  }
  [popover] {
    inset: 0 auto auto 0;
    width: 32em;
    max-width: calc(100vw - 12px);
    max-height: calc(100dvh - 12px);
    margin: 0;
    padding: 0.7em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    box-shadow: 0 0.5em 2em #0003;
    font-size: max(14px, 0.9333em);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .keys {
    margin-left: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
    gap: 0.4em 1.2em;
    margin: 0.5em 0;
  }
</style>
