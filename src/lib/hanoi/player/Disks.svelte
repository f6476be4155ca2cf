<script lang="ts">
  import { MAX_DISKS } from '../tower';
  import { markIdle } from '$lib/player/focus';
  import type { ToolPlayback } from './tool-playback';

  let { playback }: { playback: Pick<ToolPlayback, 'words' | 'settings' | 'choose' | 'resize'> } =
    $props();
  const { disks } = $derived(playback.settings);
  const words = $derived(playback.words.controls);
  const id = $props.id();

  function type({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    if (input.value.trim() !== '') playback.choose({ disks: input.value });
    input.value = `${disks}`;
  }
</script>

<div class="disks">
  <label for={id}>{words.disks}</label>
  <div class="stepper">
    <button
      aria-label={words.fewerDisks}
      aria-disabled={disks === 0}
      onclick={() => playback.resize(-1)}
    >
      −
    </button>
    <input
      {id}
      inputmode="numeric"
      autocomplete="off"
      value={disks}
      onchange={type}
      onkeydown={({ key, currentTarget }) => key === 'Enter' && markIdle(currentTarget)}
    />
    <button
      aria-label={words.moreDisks}
      aria-disabled={disks === MAX_DISKS}
      onclick={() => playback.resize(1)}
    >
      +
    </button>
  </div>
</div>

<style>
  .disks {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
  }
  label {
    color: var(--muted);
  }
  .stepper {
    display: flex;
    border: 1px solid var(--border);
    border-radius: 0.6em;
    background: var(--surface);
  }
  button,
  input {
    width: 2.2em;
    min-height: calc(2.25em - 2px);
    padding: 0;
    border: 0;
    text-align: center;
  }
  input {
    font-weight: 600;
  }
</style>
