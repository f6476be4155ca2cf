import type { Settings } from '$lib/settings/schema';
import { fetchOwn, inlineFonts } from './fonts';
import { playerPage } from './html';
import { elementTag } from './snippets';

/** These two would end or derail an inline script. They occur only in its strings. */
const inlineScript = (source: string): string =>
  `<script>${source.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

/** A view as one HTML file that needs no network. */
export async function singleFile(site: string, view: Settings, title: string): Promise<Blob> {
  const [script, fonts] = await Promise.all([fetchOwn(`${site}towerstep.js`), inlineFonts()]);
  const html = playerPage({
    title,
    fonts,
    main: elementTag(view),
    // With the focus in the player, keys and clickers work from the start.
    script:
      inlineScript(await script.text()) +
      inlineScript(`document.querySelector('towerstep-player').focus()`),
  });
  return new Blob([html], { type: 'text/html' });
}
