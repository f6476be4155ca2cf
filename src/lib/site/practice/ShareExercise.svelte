<script lang="ts">
  import { download } from '$lib/ui/download';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { readExercise, type WrittenExercise } from '$lib/exercises/settings';
  import { exerciseSnippets } from '$lib/sharing/exercise-snippets';
  import { exerciseFile } from '$lib/sharing/single-file';
  import { isLocal } from '$lib/sharing/site-address';
  import type { ExerciseWords } from '$lib/exercises/words';
  import { siteFolder } from '../address';
  import PublicAddress from '../share/PublicAddress.svelte';
  import Snippet from '../share/Snippet.svelte';
  import { type SiteWords } from '../words';

  interface Props {
    words: SiteWords<ExerciseWords>;
    written: WrittenExercise;
    onclose: () => void;
  }

  let { words, written, onclose }: Props = $props();
  const { share } = $derived(words.site);
  const { kind } = $derived(readExercise(written));
  const { title } = $derived(words.practice.kinds[kind]);

  /** Left out, the language would be that of whoever opens the link. */
  const shared = $derived({ ...written, lang: words.tag });

  const here = siteFolder();
  let publicSite = $state<string>();
  const snippets = $derived(exerciseSnippets(publicSite ?? here, shared, title));
  let failure = $state('');

  async function save(): Promise<void> {
    try {
      download(`hanoi-${kind}.html`, await exerciseFile(here, shared, title, words.tag));
      failure = '';
    } catch (error) {
      failure = share.failed(String(error));
    }
  }
</script>

<Dialog title={share.title} {words} {onclose}>
  <div>
    {#if isLocal(here)}<PublicAddress {words} onchoose={(site) => (publicSite = site)} />{/if}
    <Snippet {words} {...words.practice.link} rows={2} text={snippets.link} />
    <Snippet {words} {...share.iframe} rows={3} text={snippets.iframe} />
    <Snippet {words} {...share.element} rows={3} text={snippets.element} />
    <Snippet {words} {...words.practice.directive} rows={1} text={snippets.directive} />
    <p><button class="primary" onclick={save}>{share.singleFile}</button></p>
    {#if failure}<p role="alert">{failure}</p>{/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6em;
  }
  [role='alert'] {
    color: var(--warning);
  }
</style>
