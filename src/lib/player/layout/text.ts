/** The smallest text that the player draws. */
export const LABEL_PX = 14;
export const MONO_CHARACTER_PX = 0.6 * LABEL_PX;

/** Widths in em, from Inter at weight 600. The fallback fonts are narrower. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ ,.:'’·ijl()/]/, 0.3],
  [/[⁰¹²³⁴⁵⁶⁷⁸⁹frt]/, 0.44],
  [/[mwMW→…]/, 0.95],
  [/[a-z]/, 0.6],
  [/[\d−>]/, 0.66],
  [/[ -\u04ff]/, 0.73],
];

const emsOf = (character: string): number =>
  WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.05;

const ASCII_EMS = Array.from({ length: 128 }, (_, code) => emsOf(String.fromCharCode(code)));

/** An estimate, so that layout is plain calculation and never waits for the DOM. */
export function textWidth(text: string, fontPx = LABEL_PX): number {
  let ems = 0;
  for (const character of text) ems += ASCII_EMS[character.charCodeAt(0)] ?? emsOf(character);
  return ems * fontPx;
}

/** The first wording that fits, or nothing: labels shorten, and never shrink. */
export const firstThatFits = (wordings: readonly string[], room: number): string =>
  wordings.find((wording) => textWidth(wording) <= room) ?? '';

export function truncate(text: string, room: number, fontPx = LABEL_PX): string {
  if (textWidth(text, fontPx) <= room) return text;
  const characters = [...text];
  while (characters.length > 1 && textWidth(`${characters.join('')}…`, fontPx) > room)
    characters.pop();
  return `${characters.join('')}…`;
}
