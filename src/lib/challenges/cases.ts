import type { Datum } from './data';

/** Why a case cannot be read, in words for its author. */
export class BadCase extends Error {}

const TOKEN =
  /\s*(?:(?:#|\/\/).*|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’|[-−]?(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?|[\p{L}_$][\p{L}\p{N}_$]*|\S))/giu;
const WORDS = new Map<string, Datum>(
  Object.entries({ true: true, false: false, null: null, none: null, nullptr: null }),
);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t' };
const MAX_DEPTH = 100;
const MAX_LENGTH = 2000;

function nodesOf(kind: string, values: Datum[]): Datum {
  if (kind === 'linked') {
    if (!values.every(Number.isInteger))
      throw new BadCase('The values in linked(…) have to be whole numbers.');
    return values.reduceRight((next, val) => ({ val, next }), null);
  }
  const [val, left = null, right = null, extra] = values;
  const isTree = (child: Datum): boolean =>
    child === null || (typeof child === 'object' && 'left' in child);
  if (val === undefined) return null;
  if (Number.isInteger(val) && isTree(left) && isTree(right) && extra === undefined)
    return { val, left, right };
  throw new BadCase(
    'Write a tree as tree(5, tree(2), null): a whole number, and then its two sides.',
  );
}

/** A call with literal arguments. Undefined for a blank line or a comment. @throws BadCase */
export function readCase(text: string): { name: string; values: Datum[] } | undefined {
  if (text.length > MAX_LENGTH)
    throw new BadCase(`A case may have up to ${MAX_LENGTH} characters.`);
  const tokens = [...text.matchAll(TOKEN)].flatMap(([, token]) => token ?? []).reverse();
  const name = tokens.pop();
  if (name === undefined) return undefined;

  function valuesUntil(closing: string, depth: number): Datum[] {
    if (depth > MAX_DEPTH) throw new BadCase(`A case may be nested ${MAX_DEPTH} deep.`);
    const values: Datum[] = [];
    while (tokens.at(-1) !== closing) {
      values.push(valueAt(depth));
      if (tokens.at(-1) === ',') tokens.pop();
      else if (tokens.at(-1) !== closing) throw new BadCase(`A “,” or a “${closing}” is missing.`);
    }
    tokens.pop();
    return values;
  }

  function valueAt(depth: number): Datum {
    const token = tokens.pop() ?? '';
    const word = token.toLowerCase();
    if (token === '[' || token === '(') return valuesUntil(token === '[' ? ']' : ')', depth + 1);
    if (/^["'“‘]./s.test(token))
      return token.slice(1, -1).replace(/\\(.)/g, (_, sign: string) => ESCAPES[sign] ?? sign);
    if (/^[-−]?\.?\d/.test(token)) {
      const number = Number(token.replace('−', '-').replaceAll('_', ''));
      if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
      throw new BadCase(`${token} is too large to pass in every language.`);
    }
    if (/^(linked|tree)$/.test(word) && tokens.pop() === '(')
      return nodesOf(word, valuesUntil(')', depth + 1));
    const value = WORDS.get(word);
    if (value !== undefined) return value;
    throw new BadCase(
      token
        ? `“${token}” is no literal. Use numbers, quoted text, true, false, null, lists, linked(…) and tree(…).`
        : 'A “)” is missing.',
    );
  }

  if (tokens.pop() !== '(') throw new BadCase('A case is one call, such as digit_sum(4096).');
  const values = valuesUntil(')', 0);
  if (tokens.some((token) => token !== ';' && token !== ','))
    throw new BadCase('A case is one call and nothing more. What is due comes from the solution.');
  return { name, values };
}
