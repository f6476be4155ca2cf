<script lang="ts">
  import type { Settings } from '$lib/settings/schema';
  import { MAX_STEPS, stepsOf } from '$lib/sharing/steps/steps';
  import { stillsOf, type Still } from '$lib/sharing/steps/stills';
  import type { Subject } from '$lib/sharing/subject';
  import { onMount } from 'svelte';
  import type { SiteWords } from '../words';
  import { Saver } from './saver.svelte';

  interface Props {
    words: SiteWords;
    subject: Subject;
    view: Settings;
    onprint: (stills: Still[]) => void;
  }

  let { words, subject, view, onprint }: Props = $props();

  const { share } = $derived(words.site);
  const say = $derived(share.steps);
  const { playback, fileName, title } = $derived(subject);
  const count = $derived(stepsOf(playback.run, view).length);
  const saver = new Saver();
  onMount(() => () => saver.cancel());

  function stills(signal: AbortSignal): AsyncGenerator<Still> {
    saver.progress = 0;
    return stillsOf(playback, view, {
      signal,
      onprogress: (done) => signal.aborted || (saver.progress = done),
    });
  }

  // The libraries are fetched only now.
  const saveGif = (): unknown =>
    saver.save(`${fileName}.gif`, async (signal) => {
      const steps = stills(signal);
      return (await import('$lib/sharing/steps/gif')).gifOf(steps);
    });

  const saveDeck = (): unknown =>
    saver.save(`${fileName}.pptx`, async (signal) => {
      const steps = stills(signal);
      return (await import('$lib/sharing/steps/pptx')).pptxOf(
        steps,
        view.caption || title,
        words.tag,
      );
    });

  async function printDeck(): Promise<void> {
    const all = await saver.make((signal) => Array.fromAsync(stills(signal)));
    if (all) onprint(all);
  }
</script>

<div role="group" aria-label={say.title}>
  <p>
    <strong>{say.title}</strong>
    {count > MAX_STEPS ? say.tooMany(MAX_STEPS) : say.count(count)}
  </p>
  {#if count <= MAX_STEPS}
    <div class="row">
      <button onclick={saveGif}>{say.gif}</button>
      <button onclick={saveDeck}>{say.pptx}</button>
      <button onclick={printDeck}>{say.pdf}</button>
    </div>
  {/if}
  {#if saver.progress !== undefined}
    <div class="row">
      <progress aria-label={say.making} value={saver.progress} max={count}></progress>
      <button onclick={() => saver.cancel()}>{say.cancel}</button>
    </div>
  {/if}
  {#if saver.failure}<p role="alert">{share.failed(saver.failure)}</p>{/if}
</div>

<style>
  p {
    color: var(--muted);
  }

  strong {
    color: var(--text);
    font-weight: 600;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    margin-top: 0.3em;
  }

  progress {
    flex: 1;
    accent-color: var(--accent);
  }

  [role='alert'] {
    color: var(--warning);
  }
</style>
