import { fontFaces } from '$lib/sharing/fonts';
import { playerPage } from '$lib/sharing/html';
import inter from '$lib/sharing/inter.woff2?inline';
import { en } from '$lib/words/en';
import mono from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?inline';

export const prerender = true;

/** Not a SvelteKit page: in a sandboxed frame, modules and font files would need CORS headers. */
export function GET(): Response {
  const html = playerPage({
    title: en.name,
    fonts: fontFaces(inter, mono),
    main: '',
    script: '<script src="../towerstep.js" data-fill-frame></script>',
  });
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}
