import { unsupported } from '../core/errors';
import type { SourceRange } from '../core/syntax';
import { isName, type Token } from './preprocess';

// The grammar is that of today's C++, and knows nothing of what names have been declared. So old
// habits are rewritten before it sees them, and what it could misread is made plain.

/** A `<` that compares is given to the parser as this, which can never open a template. */
export const LESS_THAN = '<=\f';

/** The grammar lacks `new T*[n]`, so it is given `new` and this, with `<T*>`. */
export const POINTER = '$pointer';

/** The grammar has no braces as a parameter's default, so they are given this as their type. */
export const BRACES = '$braces';

/** The grammar has no `throw` inside an expression, so it is given a call of this. */
export const THROW = '$throw';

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
const ADVICE =
  /^(nodiscard|(maybe_)?unused|warn_unused_result|fallthrough|noreturn|(un)?likely|deprecated|always_inline|format)$/;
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

const made = (line: number, ...words: string[]): Token[] => words.map((text) => ({ text, line }));

function closing(tokens: readonly Token[], open: number): number {
  let depth = 0;
  for (let at = open; at < tokens.length; at++) {
    const { text } = tokens[at] as Token;
    depth += Number('([{'.includes(text)) - Number(')]}'.includes(text));
    if (depth === 0) return at;
  }
  return tokens.length;
}

/** The first token from here that a pattern matches, outside any brackets that open on the way. */
function nextOf(tokens: readonly Token[], from: number, pattern: RegExp): number {
  let at = from;
  while (at < tokens.length && !pattern.test(tokens[at]?.text ?? ''))
    at = (/^[([{]$/.test(tokens[at]?.text ?? '') ? closing(tokens, at) : at) + 1;
  return at;
}

export function typeNamesIn(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (
      /^(struct|class|union|enum|typename)$/.test(text) ||
      (text === 'using' && tokens[at + 2]?.text === '=')
    )
      names.add(tokens[tokens[at + 1]?.text === '...' ? at + 2 : at + 1]?.text ?? '');
    if (text !== 'typedef') return;
    for (let next = at + 1; next < tokens.length && tokens[next]?.text !== ';'; next++) {
      if (/^[[{]$/.test(tokens[next]?.text ?? '')) next = closing(tokens, next);
      else if (
        /^[,;[]$/.test(tokens[next + 1]?.text ?? '') ||
        (tokens[next + 1]?.text === ')' &&
          tokens[next - 2]?.text === '(' &&
          tokens[next - 1]?.text === '*') ||
        (tokens[next + 1]?.text === '(' && tokens[next + 2]?.text !== '*')
      )
        names.add(tokens[next]?.text ?? '');
    }
  });
  return names;
}

/** Where the `>` that closes a template's arguments is, or -1 if this `<` cannot open any. */
function closingAngle(tokens: readonly Token[], open: number): number {
  for (let at = open, depth = 0; at < tokens.length; at++) {
    const { text } = tokens[at] as Token;
    if (text === '(' || text === '[') at = closing(tokens, at);
    else if (
      /^([;{})\]?]|\|\|)$/.test(text) ||
      (text === '&&' && !/^[>,]/.test(tokens[at + 1]?.text ?? ''))
    )
      break;
    depth += text === '<' ? 1 : /^>+$/.test(text) ? -text.length : 0;
    if (depth <= 0) return at;
  }
  return -1;
}

function templateNamesIn(tokens: readonly Token[]): Set<string> {
  const names = new Set<string>();
  tokens.forEach(({ text }, at) => {
    if (text !== 'template' || tokens[at + 1]?.text !== '<') return;
    for (let next = closingAngle(tokens, at + 1) + 1; next > 0 && next < tokens.length; next++) {
      const { text: word } = tokens[next] as Token;
      if (word === '<' && tokens[next - 1]?.text !== 'operator')
        next = Math.max(next, closingAngle(tokens, next));
      else if (/^([({;:=]|final)$/.test(word)) return void names.add(tokens[next - 1]?.text ?? '');
    }
  });
  return names;
}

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
    isCpp && (TEMPLATES.test(text) || templates.has(text) || known.isTemplate(text));
  const isStandard = (at: number): boolean =>
    tokens[at - 1]?.text === '::' && /^(std|chrono)$/.test(tokens[at - 2]?.text ?? '');
  /** The closing signs that are owed, by the token that each goes in front of. */
  const owed = new Map<number, string>();
  /** The class whose members stand at each depth. */
  const classAt = new Map<number, string>();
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
    if (owed.has(at)) put(owed.get(at) as string);
    if (text === 'register') continue;
    // `typedef struct Node { … };` names nothing.
    if (
      text === 'typedef' &&
      tokens[at + 3]?.text === '{' &&
      tokens[closing(tokens, at + 3) + 1]?.text === ';'
    )
      continue;
    // A template is made when it is used, so nothing has to ask for it.
    if (text === 'template' && /^(class|struct)$/.test(after)) {
      at = nextOf(tokens, at, /^;$/);
      continue;
    }
    if (text === 'using' && further === '::') {
      const end = nextOf(tokens, at, /^[;,<]$/);
      if (tokens[end]?.text === ',') tokens.splice(end, 1, ...made(tokens[end].line, ';', 'using'));
    }
    if (/^(class|struct)$/.test(text) && /^[{:]$/.test(further)) classAt.set(depth + 1, after);
    if (text === '}') classAt.delete(depth + 1);
    // In its class, the constructor `Node<T>(…)` is `Node(…)`.
    if (text === classAt.get(depth) && after === '<' && /^([;{}:~]|explicit)$/.test(before)) {
      const end = closingAngle(tokens, at + 1);
      if (tokens[end + 1]?.text === '(') tokens.splice(at + 1, end - at);
    }
    if (before === 'operator' && /^(new|delete)$/.test(text))
      unsupported(`a program’s own operator ${text}`, line);
    if (text === 'throw' && /^[?:]$/.test(before) && after !== ';') {
      owed.set(nextOf(tokens, at, /^[;:,)]$/), (put(THROW, '('), ')'));
      continue;
    }
    if (text === 'try' && depth === 0) {
      if (!tokens.slice(Math.max(0, at - 14), at).some((each) => each.text === 'main'))
        unsupported('a try around a whole function', line);
      let end = closing(tokens, at + 1) + 1;
      while (tokens[end]?.text === 'catch') end = closing(tokens, closing(tokens, end + 1) + 1) + 1;
      tokens.splice(end, 0, ...made(tokens[end - 1]?.line ?? line, '}'));
      depth += (put('{'), 1);
    }
    if (isCpp && before + text === '={' && tokens[nextOf(tokens, at, /^[;)}]$/)]?.text === ')')
      put(BRACES);
    // `new (Node)` is `new Node`, and we never run out of memory quietly.
    if (isCpp && text + after === 'new(' && (isType(further) || further === 'nothrow')) {
      const inside = tokens.splice(at + 1, closing(tokens, at + 1) - at).slice(1, -1);
      if (inside.at(-1)?.text !== 'nothrow') tokens.splice(at + 1, 0, ...inside);
    }
    // An attribute is advice to the compiler.
    const isGnu = text === '__attribute__';
    if (
      (isGnu || text + after === '[[') &&
      ADVICE.test(isGnu ? (tokens[at + 3]?.text ?? '') : further)
    ) {
      at = closing(tokens, at + Number(isGnu));
      continue;
    }
    // The grammar has `operator()` and `operator[]` with no space between the brackets.
    if (before === 'operator' && isCpp && /^(\(\)|\[\])$/.test(text + after)) {
      put(text + after);
      depth -= Number(text === '(');
      at++;
      continue;
    }
    // The grammar would take the `(a)` of `sizeof (a)[0]` for a type.
    if (
      before + text + further === 'sizeof()' &&
      !isType(after) &&
      /^(\[|\.|->)$/.test(tokens[at + 3]?.text ?? '')
    ) {
      output.push(tokens[at + 1] as Token);
      [at, depth] = [at + 2, depth - 1];
      continue;
    }
    // The `<>` of a friend `operator<< <>(…)` says only that it is a template.
    if (
      text === '<' &&
      tokens[at - 2]?.text === 'operator' &&
      before !== '(' &&
      closingAngle(tokens, at) > 0
    ) {
      at = closingAngle(tokens, at);
      continue;
    }
    // The grammar cannot take the `s` of `"text"s` once it stands apart.
    if (isCpp && before.startsWith('"') && /^sv?$/.test(text)) {
      if (before.includes('\\0')) unsupported('a string literal with a \\0 in it', line);
      output.splice(-1, 0, ...made(line, 'string', '('));
      put(')');
      continue;
    }
    if (/^(L|u8?|U)$/.test(text) && /^["']/.test(after))
      unsupported('a wide character or text', line);
    if (/^(\.|->|::)\*$/.test(text + after) && isCpp) unsupported('a pointer to a member', line);
    // We have no templates of variables, but `is_same_v<A, B>` is `is_same<A, B>::value`.
    if (/^is_\w+_v$/.test(text) && after === '<' && closingAngle(tokens, at + 1) > 0) {
      // It may be closed by the first half of a `>>`.
      const end = closingAngle(tokens, at + 1);
      const opened = tokens.slice(at, end).filter((each) => each.text === '<').length;
      if (tokens[end]?.text === '>>' && opened === 1)
        tokens.splice(end, 1, ...made(line, '>', '>'));
      tokens.splice(closingAngle(tokens, at + 1) + 1, 0, ...made(line, '::', 'value'));
      put(text.slice(0, -2));
      continue;
    }
    // `int (*p)[3]` could be a call of `int`. With `volatile` in front it could not.
    if (
      /^[;{}]$/.test(before) &&
      isType(text) &&
      /^\(\*+[\w$]+(\[\w*\])?\)[[(]/.test(
        tokens
          .slice(at + 1, at + 11)
          .map((each) => each.text)
          .join(''),
      )
    )
      put('volatile');
    if (before === 'new' && isCpp) {
      let end = at;
      while (/^([\w$]+|::|<|\*)$/.test(tokens[end]?.text ?? ''))
        end = tokens[end]?.text === '<' ? Math.max(closingAngle(tokens, end), end) + 1 : end + 1;
      if (tokens[end - 1]?.text === '*') owed.set(end, (put(POINTER, '<'), '>'));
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
        (/^(>|>>)$/.test(before) && !isType(tokens[at - 2]?.text ?? '')))
    ) {
      // `(a) - b` could be a cast of `-b`. `(0, a) - b` could not.
      output.push(token);
      const sign = tokens[closing(tokens, at) + 1]?.text ?? '';
      // Nor can the grammar take `(a = b, c)` as it stands.
      const isAssigning = /=$/.test(
        tokens[nextOf(tokens, at + 1, /^([,)]|([-+*/%&|^]|<<|>>)?=)$/)]?.text ?? '',
      );
      if (
        /^[-+*&]$/.test(sign) ||
        (isAssigning && tokens[nextOf(tokens, at + 1, /^[,)]$/)]?.text === ',')
      )
        put('0', ',');
    } else output.push(token);
  }

  return joined(output);
}
