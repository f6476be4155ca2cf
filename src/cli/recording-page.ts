import { scriptsFor, showFile } from '$lib/boards/file';
import { EMBEDDED_FONTS } from '$lib/sharing/embedded-fonts';
import { elementPage, FOCUS_PLAYER, inlineScripts, playerTag } from '$lib/sharing/html';
import { PLAYER_SCRIPT } from '$lib/sharing/scripts';
import { builtScript } from './built';

/** A page that plays a recording's file, and needs no other. */
export async function recordingPage(file: string): Promise<string> {
  const shown = await showFile(file);
  return elementPage({
    title: shown.name ?? '',
    lang: 'en',
    css: EMBEDDED_FONTS,
    main: playerTag({}, file),
    script: inlineScripts([
      ...[...scriptsFor(shown), PLAYER_SCRIPT].map(builtScript),
      FOCUS_PLAYER,
    ]),
  });
}
