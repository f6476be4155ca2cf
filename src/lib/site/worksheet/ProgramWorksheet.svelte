<script lang="ts">
  import type { RecordedRun } from '$lib/recording/run';
  import { programSheet } from '$lib/sharing/program-worksheet';
  import type { Subject } from '$lib/sharing/subject';
  import { sharingWordsFor } from '$lib/sharing/words';
  import Printout from '../share/Printout.svelte';
  import ProgramSheet from './ProgramSheet.svelte';

  let { subject, onclose }: { subject: Subject; onclose: () => void } = $props();

  const { playback } = $derived(subject);
  const words = $derived(sharingWordsFor(playback.words.tag));
  const run = $derived(playback.run as RecordedRun);
  const sheet = $derived(programSheet(run, playback.trust));
  const { input } = $derived(run.recording.program);
  let withKey = $state(true);
</script>

<Printout {words} title={words.worksheet.title} {onclose}>
  {#snippet tools()}
    <label><input type="checkbox" bind:checked={withKey} /> {words.worksheet.withKey}</label>
  {/snippet}
  <ProgramSheet {words} {subject} {input} {sheet} answers={false} />
  {#if withKey}<ProgramSheet {words} {subject} {input} {sheet} answers />{/if}
</Printout>
