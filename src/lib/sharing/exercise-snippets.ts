import { isChallenge, type WrittenExercise } from '$lib/exercises/settings';
import { queryOf } from '$lib/settings/write';
import { escapeHtml, iframeTag, tagOf } from './html';
import { scriptTag } from './snippets';

/** Room for a question and the answer to it, in a host that does not resize its frames. */
const FRAME_HEIGHT = 760;

export const queryOfExercise = ({
  kind = 'play',
  ...others
}: WrittenExercise): Record<string, string> => ({ exercise: kind, ...others });

export function exerciseSnippets(
  site: string,
  written: WrittenExercise,
  title: string,
): Record<'link' | 'iframe' | 'element' | 'directive', string> {
  const query = queryOf(queryOfExercise(written));
  const settings = Object.entries(written).map(([name, value]) =>
    /^[\w,-]+$/.test(value) ? `${name}=${value}` : `${name}="${escapeHtml(value)}"`,
  );
  return {
    link: `${site}practice/${isChallenge(written) ? queryOf({ challenge: written.name, lang: written.lang }) : query}`,
    iframe: iframeTag(`${site}embed/${query}`, title, FRAME_HEIGHT),
    element: `${scriptTag(site)}\n${tagOf('towerstep-exercise', written)}`,
    directive: `::exercise{${settings.join(' ')}}`,
  };
}
