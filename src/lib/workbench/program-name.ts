import { exampleIn, EXAMPLES } from '$lib/editor/examples';
import { galleryWordsFor } from './gallery/words';
import type { Runner } from './runner.svelte';
import type { WorkbenchWords } from './words';
import type { Workspace } from './workspace.svelte';

/** An example's title, a file's name, or else the recursive function of the run on show. */
export function programName(
  { work, fileName }: Pick<Workspace, 'work' | 'fileName'>,
  { outcome }: Pick<Runner, 'outcome'>,
  words: WorkbenchWords,
): string | undefined {
  // By its text, since an example also comes back from a link or a reload.
  const example = EXAMPLES.find(
    (name) => work.source && exampleIn(work.language, name) === work.source,
  );
  const title = example && galleryWordsFor(words.tag).examples[example];
  return fileName ?? title ?? outcome?.run.roles.recursive[0]?.name;
}
