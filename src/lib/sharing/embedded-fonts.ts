import mono from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?inline';
import { fontFaces } from './fonts';
import inter from './inter.woff2?inline';

/** For pages that are made ahead of time. A browser fetches the same through fonts.ts. */
export const EMBEDDED_FONTS = fontFaces(inter, mono);
