import type { Role } from '../tower';

const MEANINGS: readonly (readonly [Role, RegExp])[] = [
  [
    'spare',
    /^(spare|aux\w*|help\w*|te?mp\w*|via|mid\w*|buf\w*|inter\w*|using|use|by|other|extra|transit|through|thru|med|media|yard[ıi]mc[ıi]|ara|assist\w*|depend|work\w*|borrow|free)$/,
  ],
  [
    'source',
    /^(source|src|sou|from|fro?m?|frm|start\w*|st|beg\w*|orig\w*|init\w*|inici\w*|kaynak|de)$/,
  ],
  ['target', /^(target|tar|tgt|dest\w*|des|dst|to|end\w*|goal|fin\w*|hedef|para|aim)$/],
];

const wordsIn = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/(?<=\w)(rod|peg|tower|pole|stack)\b/g, '')
    .split(/[^\p{L}]+/u);

/** The role that a parameter's name claims, if any. */
export function roleNamed(name: string): Role | undefined {
  const words = wordsIn(name);
  return MEANINGS.find(([, meaning]) => words.some((word) => meaning.test(word)))?.[0];
}

export const namesACount = (name: string): boolean =>
  /^(n|k|m|h|num\w*|count|cnt|height|size|level|amount)$|dis[ck]|plate|ring$/i.test(name);

/** Whether a name or a program's text speaks of this puzzle. Alone, that makes no program a solver. */
export function speaksOfHanoi(text: string): boolean {
  const words = text.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_\d]/g, ' ');
  return (
    /han[oóô][iïj]|hanota|\btoh\b|汉诺|하노이|ハノイ|ханой/i.test(words) ||
    (/\bdis[ck]s?\b/i.test(words) && /\b(move|peg|rod|pole|tower)s?\b/i.test(words))
  );
}
