<script lang="ts">
  import { DownloadError } from '$lib/engines/download';
  import { editorWordsFor } from './words';

  interface Props {
    lang: string;
    failure: unknown;
    onretry: () => void;
  }

  let { lang, failure, onretry }: Props = $props();
  const words = $derived(editorWordsFor(lang));
</script>

<p role="alert">
  {failure instanceof DownloadError
    ? words.downloads[failure.reason](failure.file)
    : words.unavailable(failure instanceof Error ? failure.message : String(failure))}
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
