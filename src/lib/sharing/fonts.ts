import mono from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?url';
import inter from './inter.woff2?url';
import { fetchOwn } from './own-files';

/** The rules of fonts.css, around any two URLs. */
export const fontFaces = (interUrl: string, monoUrl?: string): string =>
  `@font-face{font-family:Inter;font-weight:400 700;src:url(${interUrl})}` +
  (monoUrl ? `@font-face{font-family:'JetBrains Mono';src:url(${monoUrl})}` : '');

async function inlined(url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetchOwn(url)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))}`;
}

/** For a picture, which has no code in it. */
export const inlineTextFont = async (): Promise<string> => fontFaces(await inlined(inter));

export const inlineFonts = async (): Promise<string> =>
  fontFaces(await inlined(inter), await inlined(mono));
