<script lang="ts">
  import { whole } from '$lib/settings/parsers';
  import type { PlayerWords } from '../words';

  interface Props {
    words: PlayerWords;
    /** The last move that there is. */
    total: bigint;
    ongo: (move: bigint) => void;
  }

  let { words, total, ongo }: Props = $props();
  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let text = $state('');
  let error = $state('');

  export const focus = (): void => input?.focus({ preventScroll: true });

  // An error is about the run that it was typed for.
  $effect(() => {
    void total;
    error = '';
  });

  // No form: a sandboxed frame refuses to submit one.
  function go(): void {
    const { read, allowed } = whole(total);
    const move = read(text);
    if (move === undefined) {
      error = words.problem({ name: 'move', value: text.trim(), allowed });
    } else {
      ongo(move);
    }
  }

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Otherwise the same key presses the button that gets the focus back.
    event.preventDefault();
    go();
  }
</script>

<div>
  <label for={id}>{words.controls.goToMove}</label>
  <input
    {id}
    bind:this={input}
    bind:value={text}
    placeholder={words.controls.goToMoveExample(total)}
    autocomplete="off"
    aria-invalid={error !== ''}
    aria-describedby="{id}-note"
    oninput={() => (error = '')}
    onkeydown={enter}
  />
  <button onclick={go}>{words.controls.go}</button>
</div>
<p id="{id}-note" role="alert" class={{ error }}>{error}</p>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  label {
    color: var(--muted);
    white-space: nowrap;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .error {
    margin-top: 0.3em;
    color: var(--warning);
    overflow-wrap: anywhere;
  }
</style>
