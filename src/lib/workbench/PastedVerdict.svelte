<script lang="ts">
  import type { Mended } from '$lib/editor/pasted/mend';
  import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
  import VerdictBox from './VerdictBox.svelte';
  import type { WorkbenchWords } from './words';

  interface Props {
    words: WorkbenchWords;
    report: ProgramReport;
    mended: Mended;
    /** The program is no longer the one that ran, so no change to that one may be made. */
    edited: boolean;
    onmend: (mended: Mended) => void;
  }

  let { words, report, mended, edited, onmend }: Props = $props();
  const { pasted } = $derived(words.bench);
  const { ending } = $derived(report.recording);
</script>

{#if 'message' in ending}
  <VerdictBox verdict={ending.kind} line={ending.line}>
    <p>{pasted.why(mended.causes)}</p>
    {#if !edited}<button class="primary" onclick={() => onmend(mended)}>{pasted.act}</button>{/if}
    <p class="error">{words.recorded[ending.kind](ending.line)} <code>{ending.message}</code></p>
  </VerdictBox>
{/if}

<style>
  .error {
    color: var(--muted);
  }
  code {
    font: 0.94em var(--mono);
    font-variant-ligatures: none;
  }
</style>
