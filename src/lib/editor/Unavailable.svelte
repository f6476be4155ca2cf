<script lang="ts">
  import { DownloadError } from '$lib/engines/download';
  import type { WorkbenchWords } from '$lib/workbench/words';

  interface Props {
    words: WorkbenchWords;
    failure: unknown;
    onretry: () => void;
  }

  let { words, failure, onretry }: Props = $props();
</script>

<p role="alert">
  {failure instanceof DownloadError
    ? words.bench.downloads[failure.reason](failure.file)
    : words.bench.unavailable(failure instanceof Error ? failure.message : String(failure))}
  <button onclick={onretry}>{words.again}</button>
</p>

<style>
  p {
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  button {
    display: block;
    margin-top: 0.4em;
  }
</style>
