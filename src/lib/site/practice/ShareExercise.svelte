<script lang="ts">
  import { isChallenge, readExercise, type WrittenExercise } from '$lib/exercises/settings';
  import { exerciseSnippets } from '$lib/sharing/exercise-snippets';
  import { exerciseFile } from '$lib/sharing/single-file';
  import type { ExerciseWords } from '$lib/exercises/words';
  import { siteFolder } from '../address';
  import { Saver } from '../share/saver.svelte';
  import ShareDialog from '../share/ShareDialog.svelte';
  import type { SiteWords } from '../words';

  interface Props {
    words: SiteWords<ExerciseWords>;
    written: WrittenExercise;
    onclose: () => void;
  }

  let { words, written, onclose }: Props = $props();
  const { share } = $derived(words.site);
  const kind = $derived(isChallenge(written) ? 'challenge' : readExercise(written).kind);
  const { title } = $derived(words.practice.kinds[kind]);

  /** Left out, the language would be that of whoever opens the link. */
  const shared = $derived({ ...written, lang: words.tag });

  const saver = new Saver();
  const save = (): unknown =>
    saver.save(`hanoi-${kind}.html`, () => exerciseFile(siteFolder(), shared, title, words.tag));
</script>

<ShareDialog
  {words}
  fields={(site) => {
    const { link, iframe, element, directive } = exerciseSnippets(site, shared, title);
    return [
      { ...words.practice.link, rows: 2, text: link },
      { ...share.iframe, rows: 3, text: iframe },
      { ...share.element, rows: 3, text: element },
      { ...words.practice.directive, rows: 1, text: directive },
    ];
  }}
  {onclose}
>
  {#if kind !== 'challenge'}<p>
      <button class="primary" onclick={save}>{share.singleFile}</button>
    </p>{/if}
  {#if saver.failure}<p role="alert">{share.failed(saver.failure)}</p>{/if}
</ShareDialog>

<style>
  [role='alert'] {
    color: var(--warning);
  }
</style>
