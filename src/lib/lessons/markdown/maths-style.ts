import mathsFont from '@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2?inline';
import sheet from 'temml/dist/Temml-Local.css?raw';
import scriptFont from 'temml/dist/Temml.woff2?inline';

/** What stretches, grows or is set in another alphabet comes out wrong without a font for maths. */
const NEEDS_MATHS_FONT =
  /<m(?:table|frac|sqrt|root|under|over)|stretchy="true"|minsize|[\u2100-\u214f\u220f-\u2211\u222b-\u2233\u22c0-\u22c3\u27c0-\u2aff\u{1d400}-\u{1d7ff}]/u;
const NEEDS_SCRIPT_FONT = /mathscr|tml-prime/;

/** The style sheet that a lesson's maths needs, if it has any, with only the fonts that it needs. */
export function mathsStyleFor(html: string): string {
  const maths = html.match(/<math[^]*?<\/math>/g)?.join('');
  if (!maths) return '';
  const rules = sheet.replace(/\/\*[^]*?\*\//g, '').replace(/\s+/g, ' ');
  const temml = NEEDS_SCRIPT_FONT.test(maths)
    ? rules.replace('Temml.woff2', scriptFont)
    : rules.replace(/@font-face \{.*?\}/, '');
  if (!NEEDS_MATHS_FONT.test(maths)) return temml;
  return `${temml}
@font-face{font-family:'Towerstep Maths';src:url(${mathsFont})}
math{font-family:'Towerstep Maths',math}`;
}
