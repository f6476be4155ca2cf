import { EMBEDDED_FONTS } from '$lib/sharing/embedded-fonts';
import { elementPage } from '$lib/sharing/html';
import { PLAYER_SCRIPT } from '$lib/sharing/scripts';
import { hanoiWordsFor } from '$lib/hanoi/words';

const en = hanoiWordsFor('en');

export const prerender = true;

/** Not a SvelteKit page: in a sandboxed frame, modules and font files would need CORS headers. */
export function GET(): Response {
  const html = elementPage({
    title: en.name,
    lang: en.tag,
    css: EMBEDDED_FONTS,
    main: '',
    script: `<script src="../${PLAYER_SCRIPT}" data-fill-frame></script>`,
  });
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}
