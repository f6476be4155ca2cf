import type { SourceRange } from '../core/syntax';
import { bridgeGaps, POINTER } from './grammar-gaps';
import { isName, type Token } from './preprocess';
import { closing, closingAngle, made, nextOf, templateNamesIn, typeNamesIn } from './tokens';

// The grammar is that of today's C++, and knows nothing of what names have been declared. So old
// habits are rewritten before it sees them, and what it could misread is made plain.

/** A `<` that compares is given to the parser as this, which can never open a template. */
export const LESS_THAN = '<=\f';

/** What the library has. */
export interface KnownNames {
  isType(name: string): boolean;
  isTemplate(name: string): boolean;
}

const TYPE_WORDS =
  /^(void|bool|char|short|int|long|float|double|signed|unsigned|struct|class|union|enum|const|auto|static|register|extern|std|typename)$/;
const TEMPLATES = /^(template|\w+_cast|get|forward|make_\w+|max|min|variant|tree|gp_hash_table)$/;
const CPP_WORDS =
  /^(new|delete|class|this|try|catch|throw|template|public|private|protected|using|namespace|operator|virtual|friend|and|or|not|xor|export)$/;
const SYNONYMS: Readonly<Record<string, string>> = {
  and: '&&',
  or: '||',
  not: '!',
  xor: '^',
  _Bool: 'bool',
  _Static_assert: 'static_assert',
  __int64: 'long',
  typeof: 'decltype',
  __typeof: 'decltype',
  __typeof__: 'decltype',
};

/** Gives `f(a, b) char b; {` its types: `int f(int a, char b) {`. Returns the tokens, and where it ends. */
function oldHeader(
  tokens: readonly Token[],
  at: number,
  isType: (text: string) => boolean,
): [Token[], number] | undefined {
  const end = closing(tokens, at + 1);
  const inside = tokens.slice(at + 2, end);
  const body = tokens.findIndex(({ text }, index) => index > end && text === '{');
  const isOld =
    inside.length > 0 &&
    inside.every(({ text }, index) => (index % 2 ? text === ',' : isName(text) && !isType(text)));
  if (!isOld || body < 0 || !(body === end + 1 || isType(tokens[end + 1]?.text ?? '')))
    return undefined;

  const declared = new Map<string, string[]>();
  for (const declaration of tokens
    .slice(end + 1, body)
    .map(({ text }) => text)
    .join(' ')
    .split(';')) {
    const type = declaration.trim().split(' ').filter(isType);
    for (const declarator of declaration.split(',')) {
      const words = declarator
        .trim()
        .split(' ')
        .filter((word) => !isType(word));
      declared.set(words.find(isName) ?? '', [...type, ...words]);
    }
  }
  const words = inside.flatMap(({ text }) =>
    text === ',' ? text : (declared.get(text) ?? ['int', text]),
  );
  const { text: name, line } = tokens[at] as Token;
  return [made(line, name, '(', ...words, ')'), body - 1];
}

/** What the parser is given, and the way back from there to the program. */
export interface Rewritten {
  readonly text: string;
  rangeOf(from: number, to: number): SourceRange | undefined;
}

/** Every token stays on its line. */
function joined(tokens: readonly Token[]): Rewritten {
  const [starts, ends] = [new Map<number, number>(), new Map<number, number>()];
  let [text, line] = ['', 1];
  for (const token of tokens) {
    text += '\n'.repeat(Math.max(0, token.line - line));
    line = Math.max(line, token.line);
    if (token.range) {
      starts.set(text.length, token.range[0]);
      ends.set(text.length + token.text.length, token.range[1]);
    }
    text += `${token.text} `;
  }
  return {
    text,
    rangeOf(from, to) {
      const [start, end] = [starts.get(from), ends.get(to)];
      return start === undefined || end === undefined ? undefined : [start, end];
    },
  };
}

export function modernised(given: readonly Token[], isCpp: boolean, known: KnownNames): Rewritten {
  const tokens = given.map(({ text, line, range }): Token => ({
    line,
    range,
    text:
      !isCpp && CPP_WORDS.test(text)
        ? `${text}_`
        : Object.hasOwn(SYNONYMS, text)
          ? (SYNONYMS[text] as string)
          : text,
  }));
  const own = typeNamesIn(tokens);
  const isType = (text: string): boolean =>
    TYPE_WORDS.test(text) || own.has(text) || known.isType(text);
  const templates = templateNamesIn(tokens);
  const isTemplate = (text: string): boolean =>
    isCpp &&
    (TEMPLATES.test(text) || text === POINTER || templates.has(text) || known.isTemplate(text));
  const isStandard = (at: number): boolean =>
    tokens[at - 1]?.text === '::' && /^(std|chrono)$/.test(tokens[at - 2]?.text ?? '');
  bridgeGaps(tokens, isCpp, isType);
  /** Where a `>` closes a template's arguments, and does not compare. */
  const templateEnds = new Set<number>();
  const output: Token[] = [];
  let depth = 0;

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const { text, line } = token;
    const [before = ';', after = '', further = ''] = [
      tokens[at - 1]?.text,
      tokens[at + 1]?.text,
      tokens[at + 2]?.text,
    ];
    const put = (...words: string[]): unknown => output.push(...made(line, ...words));
    depth += Number('({'.includes(text)) - Number(')}'.includes(text));
    if (text === 'register') continue;
    // The grammar has `operator()` and `operator[]` with no space between the brackets.
    if (before === 'operator' && isCpp && /^(\(\)|\[\])$/.test(text + after)) {
      put(text + after);
      depth -= Number(text === '(');
      at++;
      continue;
    }
    const isUntyped =
      isName(text) &&
      !isType(text) &&
      !/^(typedef|using|namespace|template|inline|constexpr|static_assert|_Static_assert|decltype)$/.test(
        text,
      );
    const startsDeclaration =
      (depth === 0 && /^[;}]$/.test(before) && (after === '(' || (!isCpp && after === '='))) ||
      (/^(static|register)$/.test(before) && /^[=;,]$/.test(after));
    if (isUntyped && startsDeclaration) put('int');
    const header =
      isUntyped && depth === 0 && after === '(' && !isCpp
        ? oldHeader(tokens, at, isType)
        : undefined;
    if (header) {
      output.push(...header[0]);
      at = header[1];
    } else if (
      text === '<' &&
      before !== 'operator' &&
      !((isTemplate(before) || isStandard(at - 1)) && closingAngle(tokens, at) > 0) &&
      !(isType(after) && /^(>|long)$/.test(further))
    )
      put(LESS_THAN);
    else if (
      text === '(' &&
      isName(after) &&
      !isType(after) &&
      (before === 'return' ||
        !/^[\p{L}_$)\]>]/u.test(before) ||
        (/^(>|>>)$/.test(before) && !templateEnds.has(at - 1)))
    ) {
      // `(a) - b` could be a cast of `-b`. `(0, a) - b` could not.
      output.push(token);
      const sign = tokens[closing(tokens, at) + 1]?.text ?? '';
      // Nor can the grammar take `(a = b, c)` as it stands.
      const isAssigning = /=$/.test(
        tokens[nextOf(tokens, at + 1, /^([,)]|([-+*/%&|^]|<<|>>)?=)$/)]?.text ?? '',
      );
      if (
        /^([-+*&]|&&)$/.test(sign) ||
        (isAssigning && tokens[nextOf(tokens, at + 1, /^[,)]$/)]?.text === ',')
      )
        put('0', ',');
    } else {
      if (text === '<' && before !== 'operator') templateEnds.add(closingAngle(tokens, at));
      output.push(token);
    }
  }

  return joined(output);
}
