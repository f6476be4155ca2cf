<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DiskMover } from './mover.svelte';

  interface Props {
    names: readonly string[];
    mover: DiskMover;
    /** What other letters do. */
    letters: Readonly<Record<string, () => void>>;
    children: Snippet;
  }

  let { names, mover, letters, children }: Props = $props();

  /** A peg answers to its name, if that is one character, or else to its place from the left. */
  function actionOf(key: string): (() => void) | undefined {
    const named = names.findIndex((name) => name.toLowerCase() === key);
    const numbered = names.some((name) => /^\d$/.test(name)) ? -1 : Number(key) - 1;
    const peg = named >= 0 ? named : numbered;
    if (peg in names) return () => mover.touch(peg);
    return key === 'escape' && mover.held ? () => mover.release() : letters[key];
  }

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof HTMLSelectElement) return;
    const action = actionOf(event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }
</script>

<!-- The keys work wherever the focus is inside. -->
<div role="presentation" tabindex="-1" onkeydown={press}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: inherit;
    outline: none;
  }
</style>
