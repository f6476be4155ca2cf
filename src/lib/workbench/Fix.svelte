<script lang="ts">
  import type { Program } from '$lib/recording/events';
  import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
  import type { WorkbenchWords } from './words';
  import type { Runner } from './runner.svelte';

  interface Props {
    words: WorkbenchWords;
    runner: Runner;
    report: ProgramReport;
    onchange: (changes: Partial<Program>) => void;
  }

  let { words, runner, report, onchange }: Props = $props();
  const say = $derived(words.diagnosis);
  const lines = $derived(report.recording.program.source.split('\n'));
  const search = $derived(runner.findFix(report).catch(() => undefined));
</script>

{#await search}
  <p>{say.trying}</p>
{:then fix}
  {#if fix}
    <details>
      <summary>{say.showFix}</summary>
      <p>{say.fixed}</p>
      {#each fix.edits as { line, removed, added }, index (index)}
        {#if removed > 0}<del>
            <span>{say.removed}</span> <code>{lines[line - 1]?.trim()}</code>
          </del>{/if}
        {#each added as text (text)}<ins>
            <span>{say.added}</span> <code>{text.trim()}</code>
          </ins>{/each}
      {/each}
      <button class="primary" onclick={() => onchange({ source: fix.source })}>{say.apply}</button>
    </details>
  {/if}
{/await}

<style>
  summary {
    padding: 0.2em 0;
    color: var(--accent);
    cursor: pointer;
  }
  del,
  ins {
    display: block;
    margin: 0.25em 0;
    color: var(--wrong);
    text-decoration: none;
  }
  ins {
    color: var(--right);
  }
  span {
    font-weight: 600;
  }
  code {
    font: max(14px, 0.9em) var(--mono);
    font-variant-ligatures: none;
  }
</style>
