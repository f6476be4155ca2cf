import { unsupported } from '../core/errors';

/** An escape, a set in square brackets, or one other sign. */
const PART = /\\p\{\w+\}|\\.|\[(\\.|[^\]])*\]|[^]/g;

/** The members of the sets that JavaScript lacks, or takes to be wider. */
const SETS: Readonly<Record<string, string>> = {
  '\\s': '\\t-\\r ',
  '\\p{Space}': '\\t-\\r ',
  '\\p{Alpha}': 'a-zA-Z',
  '\\p{Alnum}': 'a-zA-Z\\d',
  '\\p{Digit}': '\\d',
  '\\p{Lower}': 'a-z',
  '\\p{Upper}': 'A-Z',
  '\\p{Punct}': '!-/:-@\\[-`{-~',
};

/** Java's `$` also matches before a last line end. */
const SIGNS: Readonly<Record<string, string>> = {
  $: '(?=\\n?$)',
  '\\A': '^',
  '\\Z': '(?=\\n?$)',
  '\\z': '$',
  '\\S': '[^\\t-\\r ]',
};

function translated(part: string): string {
  if (part.startsWith('['))
    return part.replace(/\\p\{\w+\}|\\./g, (escape) => SETS[escape] ?? escape);
  return SETS[part] ? `[${SETS[part]}]` : (SIGNS[part] ?? part);
}

export function patternOf(source: string, whole = false): RegExp {
  const ours = source.replace(PART, translated);
  const signs = source.replace(PART, (part) => (part.length > 1 ? '_' : part));
  return /\\[pPQhR]|&&|(?<!\\)\[[^\]\\]*\[/.test(ours) || /\(\?[a-z>]|[*+?]\+/.test(signs)
    ? unsupported(`the pattern ${source}`)
    : new RegExp(whole ? `^(?:${ours})$` : ours, 'g');
}

export const replacing = (flags: string) => (text: string, source: string, fresh: string) =>
  /\$(?!\d(?!\d))|\\/.test(fresh)
    ? unsupported('this $ or \\ in a replacement')
    : text.replace(new RegExp(patternOf(source), flags), fresh.replaceAll('$0', '$$&'));

export function split(text: string, source: string, limit: unknown): string[] {
  const most = typeof limit === 'number' ? limit : 0;
  const parts: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.matchAll(patternOf(source))) {
    if (parts.length === most - 1) break;
    if (index + found.length === 0) continue;
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  parts.push(text.slice(start));
  while (most === 0 && text !== '' && parts.at(-1) === '') parts.pop();
  return parts;
}
