<script lang="ts">
  import { challengeWordsFor } from '$lib/challenges/words';
  import PrintedText from '$lib/player/panels/PrintedText.svelte';
  import Heading from '$lib/ui/Heading.svelte';
  import type { Runner } from './runner.svelte';
  import type { WorkbenchWords } from './words';

  interface Props {
    words: WorkbenchWords;
    runner: Runner;
    /** The name of the program's language. */
    language: string;
    /** The verdict needs no box of its own. */
    isPlain: boolean;
    onfind: (() => void) | undefined;
  }

  let { words, runner, language, isPlain, onfind }: Props = $props();
  const { bench } = $derived(words);
  const { phase } = $derived(runner);
  const outcome = $derived(phase ? undefined : runner.outcome);
  const canAsk = $derived(
    !outcome?.report.solver &&
      !outcome?.mistake &&
      outcome?.run.roles.first?.ending === 'returned' &&
      outcome.run.roles.first.inside > 0,
  );
</script>

<Heading title={words.panels.output}>
  <div role="status">
    {#if phase}
      <label>
        {phase.kind === 'running' ? bench.running : bench[phase.kind](language)}
        <progress value={phase.kind === 'loading' ? phase.share : undefined}></progress>
      </label>
    {:else if outcome && isPlain}
      {const calls = $derived(Math.max(outcome.report.recording.calls.length - 1, 0))}
      {const repeats = $derived(outcome.report.solver ? 0 : outcome.run.repeats.size)}
      <span data-verdict="finished" title={repeats > 0 ? bench.repeats(repeats) : undefined}>
        {bench.finishedBriefly(calls, repeats)}
      </span>
    {/if}
  </div>
  {#if phase}<button onclick={() => runner.stop()}>{bench.stop}</button>{/if}
  {#if onfind && outcome && canAsk}<button class="quiet find" onclick={onfind}>
      {challengeWordsFor(words.tag).mistake.find.start}
    </button>{/if}
</Heading>
{#if outcome}
  {const { output, errorOutput } = $derived(outcome.report.recording)}
  <div class="text">
    <PrintedText
      label={words.panels.output}
      text={output}
      printed={outcome.run.printedAt(outcome.playback?.cursor.position ?? 0n)}
    />
    {#if !output}<p>{bench.printedNothing}</p>{/if}
  </div>
  {#if errorOutput}
    <Heading title={words.recorded.errorOutput} />
    <div class="text">
      <PrintedText label={words.recorded.errorOutput} text={errorOutput} printed={0} />
    </div>
  {/if}
{:else}
  <div class="text"><p>{bench.notRun}</p></div>
{/if}

<style>
  [role='status'] {
    min-width: 0;
    padding-right: 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  progress {
    width: 5em;
    margin-left: 0.3em;
    vertical-align: middle;
  }
  button {
    min-height: 1.85em;
    color: var(--text);
  }
  .find {
    flex: none;
    color: var(--accent);
  }

  .text {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 1.85em;
    max-height: var(--output-height);
    margin: -0.3em 0.45em 0.2em;
  }
  p {
    position: absolute;
    padding: 0.4em 0.6em;
    color: var(--muted);
    font-size: 0.875em;
  }
</style>
