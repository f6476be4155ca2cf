<script lang="ts">
  import { resolve } from '$app/paths';
  import Checker from '$lib/workbench/check/Checker.svelte';
  import { CORRECTIONS } from '$lib/workbench/check/checking';
  import { namedIn } from '$lib/settings/read';
  import { queryOf } from '$lib/settings/write';
  import { workbenchWordsFor } from '$lib/workbench/words';
  import { keepingLanguage, pageLanguage } from '../language';
  import Shell from '../Shell.svelte';
  import { withSiteWords } from '../words';

  let words = $state.raw(withSiteWords(workbenchWordsFor(pageLanguage())));
  const corrections = namedIn(new URLSearchParams(location.search), CORRECTIONS);
</script>

<Shell
  {words}
  title="{words.list.title} · {words.site.name}"
  onlanguage={(lang) => (words = withSiteWords(workbenchWordsFor(lang)))}
>
  {#snippet fields()}<strong>{words.list.title}</strong>{/snippet}
  <Checker {words} {corrections} codeUrl={resolve('/code/') + queryOf(keepingLanguage(words))} />
</Shell>
