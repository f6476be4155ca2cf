<script lang="ts">
  import type { Panel } from '$lib/settings/schema';
  import { tick } from 'svelte';
  import Controls from './controls/Controls.svelte';
  import Counter from './controls/Counter.svelte';
  import GoToMoveDialog from './controls/GoToMoveDialog.svelte';
  import KeysHelp from './controls/KeysHelp.svelte';
  import { isLong } from './controls/progress';
  import Scrubber from './controls/Scrubber.svelte';
  import { isIdle, isSteppingKey, noteClick } from './focus';
  import { KEYS, keysFor, pressKey, type Overlays } from './keys';
  import {
    arrange,
    arrangeToPresent,
    arrangeWithEditor,
    naturalHeight,
    scaleOf,
    type Card,
    type Cell,
  } from './layout/arrange';
  import { shareOfTree } from './layout/share';
  import Announcer from './panels/Announcer.svelte';
  import CodePanel from './panels/CodePanel.svelte';
  import Output from './panels/Output.svelte';
  import Problems from './panels/Problems.svelte';
  import SentencePanel from './panels/SentencePanel.svelte';
  import StackPanel from './panels/StackPanel.svelte';
  import Part from './Part.svelte';
  import type { Playback } from './playback.svelte';
  import TreePanel from './tree/TreePanel.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import Theme from '$lib/ui/Theme.svelte';

  interface Props {
    playback: Playback;
    /** Present these panels, large and without the buttons, in place of the settings' own. */
    presenting?: readonly Panel[];
    /** The page is the player's own: it offers presenting, and has no other use for a clicker. */
    ownsPage?: boolean;
    /** The page shows the code in an editor, and the output under it, so the player has neither. */
    withEditor?: boolean;
    /** For a screen reader, in place of the narrator's. */
    label?: string;
    /** The address at which the program can be edited. */
    editUrl?: string;
  }

  let {
    playback,
    presenting,
    ownsPage = false,
    withEditor = false,
    label,
    editUrl,
  }: Props = $props();
  const { words, settings, board, narrator, tools } = $derived(playback);
  const panels = $derived(
    (presenting ?? settings.panels).filter(
      (panel) => playback.has(panel) && !(withEditor && (panel === 'code' || panel === 'output')),
    ),
  );
  const titles = $derived({ ...words.panels, ...(board && { board: board.title }) });
  const hasControls = $derived(panels.includes('controls'));
  const interactive = $derived(hasControls || presenting !== undefined);

  let root = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  const presented = $derived(panels.includes('sentence') ? 'presenting' : 'withoutSentence');
  const scale = $derived(
    scaleOf({ width, height }, presenting ? presented : withEditor ? 'withEditor' : 'alone'),
  );
  const { narrow, stage, details } = $derived(
    presenting
      ? arrangeToPresent(panels, { width, height })
      : (withEditor ? arrangeWithEditor : arrange)(panels, {
          width: width / scale,
          height: height / scale,
        }),
  );
  /** In the smallest frames the picture needs the scrubber's room. */
  const cramped = $derived(
    narrow && height < 380 && stage.length > 0 && panels.includes('sentence'),
  );
  const scrubberInTree = $derived(stage.some((cell) => String(cell) === 'tree'));

  const treeShare = $derived(
    narrow || presenting ? undefined : shareOfTree(playback.run, board, width / scale),
  );

  let controls = $state<Controls>();
  let dialog = $state<'keys' | 'move'>();
  const overlays: Overlays = {
    showKeys: () => (dialog = 'keys'),
    askForMove: () => (controls ? controls.askForMove() : (dialog = 'move')),
  };

  function closeDialog(): void {
    dialog = undefined;
    keepFocus();
  }

  /** What had the focus may be about to go, such as Dismiss, and the keys must not go with it. */
  function keepFocus(): void {
    void tick().then(() => document.activeElement === document.body && focus());
  }

  /** For a page that is all player, and so passes on keys that were pressed outside it. */
  export function press(event: KeyboardEvent): void {
    if (!interactive) return;
    // At either end a clicker belongs to the page again, so that a slide deck goes on.
    const spent = { PageDown: playback.atEnd, PageUp: playback.atStart }[event.key];
    if (spent && !ownsPage) {
      // These two would take the key as a change of their value.
      const { target } = event;
      if (target instanceof Element && target.matches('select, [type=range]'))
        event.preventDefault();
      return;
    }
    // A clicked control would now get a focus ring. G and ? move the focus themselves.
    const leaves = isIdle(event) && isSteppingKey(event);
    if (pressKey(event, KEYS.player, playback, overlays) && leaves) focus();
  }

  export function focus(): void {
    root?.focus({ preventScroll: true });
  }
</script>

{#snippet card(name: Card)}
  <div
    class="card"
    role="group"
    aria-label={titles[name]}
    data-panel={name === 'board' ? board?.kind : name}
    data-board={name === 'board' ? board?.kind : undefined}
  >
    {#if name === 'board' && board}
      <Part part={board.Picture} {playback} {scale} {interactive} />
    {:else if name === 'tree'}
      <TreePanel {playback} {scale} {interactive} scrubber={interactive && scrubberInTree} />
    {:else if name === 'code'}
      <CodePanel {playback} {scale} tools={hasControls} />
    {:else if name === 'stack'}
      <StackPanel {playback} {scale} />
    {:else if name === 'output'}
      <Output {playback} />
    {:else if tools.List}
      <Part part={tools.List} {playback} {scale} {interactive} tools={hasControls} />
    {/if}
  </div>
{/snippet}

{#snippet cells(row: readonly Cell[])}
  {#each row as cell (String(cell))}
    <div
      class="cell"
      data-cell={cell.join(' ')}
      style:flex-grow={String(cell) === 'tree' ? treeShare : undefined}
    >
      {#if cell.length > 1 && !presenting}
        <Tabs label={words.views} tabs={cell} names={titles} children={card} />
      {:else}
        {#each cell as name (name)}{@render card(name)}{/each}
      {/if}
    </div>
  {/each}
{/snippet}

<Theme theme={settings.theme}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys work wherever the focus is inside) -->
  <div
    bind:this={root}
    bind:clientWidth={width}
    bind:clientHeight={height}
    class={['player', { narrow, withEditor, long: isLong(playback.run) }]}
    role="group"
    aria-label={label ?? narrator.name}
    lang={words.tag}
    tabindex="-1"
    data-player
    style:font-size="{16 * scale}px"
    style:contain-intrinsic-height="{naturalHeight(
      { panels, caption: settings.caption || editUrl },
      width,
    )}px"
    onmousedown={noteClick}
    onclick={keepFocus}
    onkeydowncapture={(event) => isIdle(event) && press(event)}
    onkeydown={press}
  >
    {#if width > 0}
      <div class="container">
        <div class="frame">
          <Problems {playback} />
          {#if stage.length > 0}<div class="stage">{@render cells(stage)}</div>{/if}
          {#if interactive && !scrubberInTree && !cramped}
            <div class="progress">
              <Scrubber {playback} />
              {#if !panels.includes('tree')}<Counter {playback} terse={narrow} />{/if}
            </div>
          {/if}
          {#if panels.includes('sentence')}<SentencePanel
              {playback}
              interactive={hasControls}
              large={withEditor}
            />{/if}
          {#if hasControls}<Controls
              bind:this={controls}
              {playback}
              onkeys={overlays.showKeys}
            />{/if}
          {#if details.length > 0}<div class="details">{@render cells(details)}</div>{/if}
          {#if settings.caption || editUrl}
            <p class="caption">
              {settings.caption}
              <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- it may be another site's -->
              {#if editUrl}<a href={editUrl} target="_blank">{words.editProgram}</a>{/if}
            </p>
          {/if}
        </div>
      </div>
    {/if}
    {#if interactive}<Announcer {playback} />{/if}
    {#if dialog === 'keys'}
      <KeysHelp {words} scopes={keysFor(playback, ownsPage)} onclose={closeDialog} />
    {:else if dialog === 'move'}
      <GoToMoveDialog
        {words}
        total={playback.run.size.effects}
        ongo={(move) => playback.seek(move)}
        onclose={closeDialog}
      />
    {/if}
  </div>
</Theme>

<style>
  /* As tall as its parent if that has a height, and otherwise its natural height. */
  .player {
    position: relative;
    height: 100%;
    border-radius: var(--radius);
    background: var(--background);
    outline: none;
    contain: size;
    contain-intrinsic-width: min(46em, 90vw);
  }
  /* Not the player itself: container queries take a natural height for none. */
  .container {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .frame {
    height: 100%;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.4em;
    padding: var(--player-padding, 0.6em);
  }
  @container (height < 400px) {
    .frame {
      gap: 0.25em;
      padding: var(--player-padding, 0.35em);
    }
  }
  .stage,
  .details {
    display: flex;
    gap: 0.75em;
    min-height: 0;
  }
  .stage {
    flex: 1;
  }
  .details {
    flex: none;
    height: clamp(12em, 31cqh, 16em);
    margin-top: 0.3em;
  }
  /* Six rows of frames at least. With eight, six are frames however deep the stack is. */
  .withEditor .details {
    height: clamp(11.6em, 100cqh - 26em, max(14.6em, 33cqh));
  }
  /* Shares are in hundreds, since a lone cell with a share under 1 would not fill its row. */
  .cell {
    display: flex;
    flex: 100 1 0;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    min-height: 0;
  }
  .cell[data-cell^='tree'],
  .cell[data-cell='board code'] {
    flex-grow: 140;
  }
  .cell[data-cell='moves'] {
    flex-grow: 85;
  }
  .narrow .stage {
    flex-direction: column;
    gap: 0.4em;
  }
  .narrow .cell[data-cell^='tree'] {
    flex-grow: 100;
  }
  /* A long run's trail and counts take three lines more. */
  .narrow.long .cell[data-cell^='tree'] {
    flex-grow: 135;
  }
  .narrow .details {
    height: 16em;
    margin-top: 0;
  }
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--text) 6%, transparent);
    container-type: size;
  }
  .progress {
    display: grid;
    grid-template-columns: minmax(50%, 1fr) auto;
    align-items: center;
    margin-bottom: -0.3em;
  }
  .progress > :global(p) {
    padding-bottom: 0.3em;
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .caption {
    padding: 0 0.5em;
    color: var(--muted);
    font-size: 0.9375em;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
