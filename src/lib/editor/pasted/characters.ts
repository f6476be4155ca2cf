import { maskedSource, QUOTES, tokensOf, type Token } from '$lib/recording/tokens';
import type { ProgramLanguage } from '$lib/recording/events';
import { mostRegular } from './indentation';
import { INVISIBLE, joined, rewritten, type Mender } from './lines';

// Characters that look like those of a program. In its strings and comments they are left alone.

type Change = (token: Token) => string;

/** Also reaches the code that an f-string or a template has between braces. */
function changed(source: string, language: ProgramLanguage, change: Change): string {
  const inner = (code: string): string => changed(code, language, change);
  return tokensOf(source, language)
    .map((token, index, tokens) => {
      const text = change(token);
      if (token.kind !== 'string') return text;
      if (text.startsWith('`')) return text.replace(/(?<=(?<!\\)\$\{)[^{}`]+(?=\})/g, inner);
      const prefix = tokens[index - 1]?.text.slice(-3) ?? '';
      const isFormatted = language === 'python' && /\b(r?f|fr)$/i.test(prefix);
      return isFormatted ? text.replace(/(?<=(?<!\{)\{)[^{}:]+(?=[:}])/g, inner) : text;
    })
    .join('');
}

const inCode =
  (change: (code: string, language: ProgramLanguage) => string): Mender =>
  (lines, language) =>
    rewritten(lines, (source) =>
      changed(source, language, ({ kind, text }) =>
        kind === 'code' ? change(text, language) : text,
      ),
    );

const replacedBy = (table: Readonly<Record<string, string>>, code: string): string =>
  code.replace(/[^ -~]/g, (character) => table[character] ?? character);

function straightened({ kind, text }: Token): string {
  const [straight, curly] =
    Object.entries(QUOTES).find((quotes) => quotes.join('').includes(text.charAt(0))) ?? [];
  if (kind !== 'string' || !straight) return text;
  const quote = `[${straight}${curly}]`;
  const long = `^(${straight}{3}|[${curly}]${quote}{2})[^]*${quote}{3}$`;
  const width = new RegExp(long).test(text) ? 3 : 1;
  const [mark, content] = [straight.repeat(width), text.slice(width, -width)];
  const isClosed = new RegExp(`${quote}$`).test(text);
  if (!isClosed || text === mark + content + mark) return text;
  const inner = new RegExp(String.raw`\\${quote}|\\[^]|${width === 1 ? straight : '(?!)'}`, 'g');
  const escaped = content.replace(inner, (found) =>
    new RegExp(`${quote}$`).test(found) ? `\\${straight}` : found,
  );
  return mark + escaped + mark;
}

export const withStraightQuotes: Mender = (lines, language) =>
  rewritten(lines, (source) => changed(source, language, straightened));

/** Some scripts need a joiner between the letters of a name. */
const UNSEEN = new RegExp(
  String.raw`(?!(?<=[^\P{L}a-zA-Z])[\u200c\u200d]\p{L})[${INVISIBLE}]`,
  'gu',
);
export const withoutInvisible = inCode((code) => code.replace(UNSEEN, ''));

const spacesAs = (ideographic: string): Mender =>
  inCode((code) => code.replaceAll('\u3000', ideographic).replace(/[\p{Z}\x85]/gu, ' '));

/** An ideographic space is as wide as two, and may stand for one or for two. */
export const withPlainSpaces: Mender = (lines, language) => {
  const [one, two] = [' ', '  '].map((spaces) =>
    joined(spacesAs(spaces)(lines, language)).split('\n'),
  ) as [string[], string[]];
  const levels = (texts: string[]): number => new Set(texts.map((text) => text.search(/\S/))).size;
  return rewritten(lines, () =>
    (levels(two) < levels(one) ? mostRegular(one, two) : one).join('\n'),
  );
};

/** A blog makes one dash of `--`. These are the places where a minus sign would make no sense. */
const DECREMENT = /[–—](?:(?<=[\w\]].)(?= *[;,)\]])|(?<=[[;{]\s*.)(?=[a-z_]\w*[\];)]))/gi;

export const withMinusSigns = inCode((code, language) =>
  (language === 'python' ? code : code.replace(DECREMENT, '--')).replace(/[‐-―−﹣]/g, '-'),
);

const CHINESE = { '。': '.', '、': ',', '【': '[', '】': ']', '《': '<', '》': '>' };

/** A comment's own mark is code too. Python and JavaScript allow full-width letters in a name. */
export const withNarrowPunctuation: Mender = (lines, language) => {
  const hasWideNames = language === 'python' || language === 'javascript';
  const wide = hasWideNames ? /(?![Ａ-Ｚａ-ｚ＿])[！-～]/g : /[！-～]/g;
  const narrow = (text: string): string => text.normalize('NFKC');
  return rewritten(lines, (source) =>
    changed(source, language, ({ kind, text }) => {
      if (kind === 'comment') return text.replace(/^(＃|[/／]{2})/, narrow);
      return kind === 'code' ? replacedBy(CHINESE, text).replace(wide, narrow) : text;
    }),
  );
};

const SYMBOLS = {
  ...{ '≤': '<=', '⩽': '<=', '≥': '>=', '⩾': '>=', '≠': '!=', '→': '->', '⇒': '=>', '…': '...' },
  ...{ '×': '*', '∗': '*', '÷': '/', '∕': '/', '⁄': '/', '∣': '|', '∼': '~', '˜': '~' },
};

/** Python reads a ligature such as “ﬁ” as its letters. */
export const withTypedSymbols = inCode((code, language) =>
  replacedBy(SYMBOLS, code).replace(/[ﬀ-ﬄ]/g, (letters) =>
    language === 'python' ? letters : letters.normalize('NFKC'),
  ),
);

const ENTITIES: Readonly<Record<string, string>> = {
  ...{ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' },
  ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', ndash: '–', mdash: '—', minus: '−' },
};
const ENTITY = new RegExp(
  String.raw`&(${Object.keys(ENTITIES).join('|')}|#\d{2,5}|#x[\da-fA-F]{2,4});`,
  'g',
);

const decoded = (text: string): string =>
  text.replace(ENTITY, (entity, name: string) => {
    const character = ENTITIES[name] ?? String.fromCharCode(Number(name.replace('#', '0')));
    return character < ' ' && character !== '\t' ? entity : character;
  });

/** A text with no `<` left in it was escaped as a whole, so its strings are decoded too. */
export const withoutEntities: Mender = (lines, language) => {
  const source = joined(lines);
  const code = maskedSource(source, language);
  // `p = &amp;` is good C where there is a variable of that name.
  const names = new Set(code.replace(ENTITY, ' ').match(/\w+/g));
  if ([...code.matchAll(ENTITY)].every(([, name = '']) => names.has(name))) return lines;
  return source.includes('<') ? inCode(decoded)(lines, language) : rewritten(lines, decoded);
};

// eslint-disable-next-line no-control-regex -- a terminal's codes start with Escape
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;

/** A terminal colours strings and comments too. A program's own codes are only in its strings. */
export const withoutColourCodes: Mender = (lines, language) =>
  maskedSource(joined(lines), language).search(COLOUR_CODE) < 0
    ? lines
    : rewritten(lines, (source) => source.replace(COLOUR_CODE, ''));
