import { unsupported, wrong } from '../core/errors';
import type { SourceRange } from '../core/syntax';
import { conditionHolds } from './conditions';

export interface Token {
  readonly text: string;
  readonly line: number;
  /** Absent if a macro or a rewrite has made it. */
  readonly range?: SourceRange;
  /** Whether a space stands before it, which `#` keeps. */
  readonly isSpaced?: boolean;
}

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

const TOKEN =
  /\/\/(?:\\\n|.)*|\/\*[^]*?\*\/|\\\r?\n|\n|R"(\w*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\.?\d(?:[eEpP][-+]|'\d|[\w.])*|[\p{L}_$][\p{L}\d_$]*|\.\.\.|->|\+\+|--|<<=?|>>=?|&&|\|\||::|##|[-+*/%&|^<>=!]=|\S/gu;

/** What these declare is either in the library's tables, or known there to be lacking. */
const HEADERS =
  /^(bits\/stdc\+\+|c?(std(io|lib|bool|int|def|arg|noreturn)|strings?|setjmp|errno|sys\/(time|types)|string_view|optional|bitset|forward_list|initializer_list|type_traits|typeinfo|ratio|new|math|ctype|limits|assert|time|float|inttypes|locale|iso646)|alloca|conio|windows|dos|process|malloc|unistd|stdafx|pch|io(s|stream|manip)|[is]stream|ostream|vector|stack|queue|deque|list|array|(unordered_)?(map|set)|algorithm|utility|numeric|functional|stdexcept|exception|iterator|tuple|memory|chrono|thread|random|[fs]stream)(\.h)?$/i;

/** We have little or nothing of these, but many programs include them and then use none of it. */
export const LACKING_HEADERS =
  /^(c?(fenv|signal|wchar|wctype|uchar|stdalign|omplex)(\.h)?|any|bit|compare|concepts|codecvt|atomic|mutex|future|condition_variable|regex|ranges|span|numbers|valarray|variant|iosfwd|streambuf|strstream|system_error|typeindex|ext\/.*|(memory|fcntl|io|graphics|termios|sys\/\w+)\.h)$/;

const PREDEFINED = {
  __linux__: '1',
  __unix__: '1',
  __GNUC__: '12',
  ...Object.fromEntries(
    Object.entries({ 8: 'hh', 16: 'h', 32: '', 64: 'l', MAX: 'l' }).flatMap(([bits, size]) =>
      [...'diuxX'].flatMap((form) => [
        [`PRI${form}${bits}`, `"${size === 'l' ? size : ''}${form}"`],
        [`SCN${form}${bits}`, `"${size}${form}"`],
      ]),
    ),
  ),
};
/** What C's headers have as macros, since they take a type or a variable. */
const STANDARD_MACROS = `#define va_start(list, last) (list = __va_copy(__rest))
#define va_arg(list, type) (*(type *) __va_next(list))
#define va_end(list)
#define va_copy(to, from) (to = __va_copy(from))
#define errno (*__errno())
#define __builtin_expect(value, likely) (value)
#define bzero(start, size) memset(start, 0, size)
#define __overflows(a, sign, b, to) ({ __int128 __exact = (__int128) (a) sign (b); (*(to) = __exact) != __exact; })
#define __builtin_add_overflow(a, b, to) __overflows(a, +, b, to)
#define __builtin_sub_overflow(a, b, to) __overflows(a, -, b, to)
#define __builtin_mul_overflow(a, b, to) __overflows(a, *, b, to)
#define UINT64_C(number) ((uint64_t) number)
#define INT64_C(number) ((int64_t) number)
`;

/** Words that are the program's own until their header is included. */
const HEADER_MACROS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'complex.h': { complex: '_Complex', I: '$I', _Complex_I: '$I' },
  'iso646.h': {
    and: '&&',
    or: '||',
    not: '!',
    not_eq: '!=',
    xor: '^',
    bitand: '&',
    bitor: '|',
    compl: '~',
  },
};

const REST = '__VA_ARGS__';
const MAX_EXPANSION = 200_000;

export const isName = (text: string | undefined): boolean => /^[\p{L}_$]/u.test(text ?? '');

/** Splits `(a, (b, c))` into its arguments. Returns them, and where it ends. */
function argumentsAt(tokens: readonly Token[], start: number, most: number): [Token[][], number] {
  const values: Token[][] = [[]];
  for (let at = start + 1, depth = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (depth === 0 && token.text === ')') return [values, at];
    if (depth === 0 && token.text === ',' && values.length < most) values.push([]);
    else values.at(-1)?.push(token);
    depth += Number(token.text === '(') - Number(token.text === ')');
  }
  return wrong('This macro’s brackets are never closed.', tokens[start]?.line);
}

/** What `#` makes of an argument. */
const quoted = (tokens: readonly Token[]): string =>
  JSON.stringify(
    tokens.map(({ text, isSpaced }, index) => (index && isSpaced ? ` ${text}` : text)).join(''),
  );

const spacedLike = ({ isSpaced }: Token, tokens: readonly Token[]): Token[] =>
  tokens.map((token, index) => (index ? token : { ...token, isSpaced }));

class Preprocessor {
  readonly output: Token[] = [];
  private readonly macros = new Map<string, Macro>();
  /** For each open #if: whether its present branch counts, or an earlier one has. */
  private readonly conditions: ('on' | 'off' | 'over')[] = [];
  private pending: Token[] = [];
  private expanded = 0;

  constructor(private readonly isCpp: boolean) {
    const standard: Record<string, string> = isCpp
      ? { __cplusplus: '201703L', __FILE__: '"main.cpp"' }
      : { __STDC_VERSION__: '201710L', __FILE__: '"main.c"' };
    this.define({ ...PREDEFINED, ...standard });
  }

  private define(words: Readonly<Record<string, string>>): void {
    for (const [name, text] of Object.entries(words))
      this.macros.set(name, { body: [{ text, line: 0 }] });
  }

  private get isOn(): boolean {
    return this.conditions.every((state) => state === 'on');
  }

  take(tokens: readonly Token[], text: string): void {
    if (tokens[0]?.text !== '#') {
      if (this.isOn) this.pending.push(...tokens);
      return;
    }
    this.flush();
    const [{ line }, directive, ...rest] = tokens as [Token, Token?, ...Token[]];
    this.obey(directive?.text ?? 'pragma', rest, text, line);
  }

  flush(): void {
    for (const token of this.expand(this.pending, [])) this.output.push(token);
    this.pending = [];
  }

  private obey(directive: string, tokens: Token[], text: string, line: number): void {
    const words = tokens.map((token) => token.text);
    const [name = '', ...body] = words;
    const state = (holds: boolean): 'on' | 'off' => (holds ? 'on' : 'off');
    if (directive === 'ifdef' || directive === 'ifndef')
      this.conditions.push(state(this.macros.has(name) === (directive === 'ifdef')));
    else if (directive === 'if') this.conditions.push(state(this.isOn && this.holds(words, line)));
    else if (directive === 'else' || directive === 'elif') {
      const isOpen = this.conditions.pop() === 'off';
      this.conditions.push(
        isOpen ? state(directive === 'else' || this.holds(words, line)) : 'over',
      );
    } else if (directive === 'endif') this.conditions.pop();
    else if (directive === 'pragma' || !this.isOn) return;
    else if (directive === 'undef') this.macros.delete(name);
    else if (directive === 'define') {
      const end = /define\s+\w+\(/.test(text) ? body.indexOf(')') : -1;
      const written = body.slice(0, Math.max(end, 0));
      // In `rest...`, the arguments that are left have a name.
      const rest = written.at(-1) === '...' && isName(written.at(-2)) ? written.at(-2) : undefined;
      this.macros.set(name, {
        parameters:
          end < 0
            ? undefined
            : written
                .map((word) => (word === '...' ? REST : word))
                .filter((word) => isName(word) && word !== rest),
        body: tokens
          .slice(end + 2)
          .map((token) => (token.text === rest ? { ...token, text: REST } : token)),
      });
    } else if (directive === 'include') {
      // Pages that show code often swallow the header's name, or run the whole program on after it.
      const end = name.startsWith('"') ? 0 : words.indexOf('>');
      const header = words
        .slice(0, end + 1)
        .join('')
        .slice(1, -1);
      if (header === '') wrong('This #include names no header.', line);
      if (!HEADERS.test(header) && !LACKING_HEADERS.test(header))
        unsupported(`#include <${header}>`, line);
      if (!this.isCpp) this.define(HEADER_MACROS[header] ?? {});
      const rest = words.slice(end + 1).map((word) => ({ text: word, line }));
      if (rest.length > 0) this.take(rest, text);
    } else wrong(`#${directive} is not a directive.`, line);
  }

  private holds(words: readonly string[], line: number): boolean {
    const text = words
      .join(' ')
      .replace(
        /\bdefined (?:\( (\w+) \)|(\w+))/g,
        (_, a, b) => `${Number(this.macros.has(a ?? b))}`,
      );
    const tokens = this.expand(
      text.split(' ').map((word) => ({ text: word, line })),
      [],
    );
    return conditionHolds(
      tokens.map((token) => token.text),
      line,
    );
  }

  private expand(tokens: readonly Token[], open: readonly string[]): Token[] {
    const result: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      const token =
        tokens[at]?.text === '__LINE__'
          ? { text: `${tokens[at]?.line}`, line: tokens[at]?.line ?? 0 }
          : (tokens[at] as Token);
      const { parameters, body } =
        (open.includes(token.text) ? undefined : this.macros.get(token.text)) ?? {};
      if (!body || (parameters && tokens[at + 1]?.text !== '(')) {
        result.push(token);
        continue;
      }
      const most = parameters?.at(-1) === REST ? parameters.length : Infinity;
      const [values, end] = parameters ? argumentsAt(tokens, at + 1, most) : [[], at];
      if (values.length === most - 1) values.push([]);
      if (parameters && values.length !== Math.max(parameters.length, 1))
        wrong(`The macro ${token.text} takes ${parameters.length} arguments.`, token.line);
      const given = values.map((value) => this.expand(value, open));
      const words: Token[] = [];
      body.forEach((part, index) => {
        const [word, before] = [part.text, body[index - 1]?.text];
        const place = parameters?.indexOf(word) ?? -1;
        const written = values[place];
        const isRaw = before === '##' || body[index + 1]?.text === '##';
        const own = spacedLike(part, (isRaw ? written : given[place]) ?? [part]);
        if (before === '#' && written) words.push({ ...part, text: quoted(written) });
        // `, ## __VA_ARGS__` only drops the comma when there are none.
        else if (before === '##' && word === REST)
          words.splice(own.length > 0 ? words.length : -1, 1, ...own);
        else if (before === '##') {
          const left = words.pop() ?? { ...part, text: '' };
          words.push({ ...left, text: left.text + (own[0]?.text ?? '') }, ...own.slice(1));
        } else if (word !== '#' && word !== '##') words.push(...own);
      });
      if ((this.expanded += words.length) > MAX_EXPANSION)
        unsupported('macros that grow this large', token.line);
      for (const inner of this.expand(
        spacedLike(token, words).map(({ text, isSpaced }) => ({
          text,
          isSpaced,
          line: token.line,
        })),
        [...open, token.text],
      ))
        result.push(inner);
      at = end;
    }
    return result;
  }
}

/** The program's tokens, with comments gone and macros expanded. Each knows the line that it came from. */
export function preprocess(source: string, isCpp: boolean): Token[] {
  const preprocessor = new Preprocessor(isCpp);
  for (const whole of [STANDARD_MACROS, source]) {
    let [line, start] = [1, 0];
    let tokens: Token[] = [];
    for (const { 0: text, index } of `${whole}\n`.matchAll(TOKEN)) {
      if (text === '\n') {
        preprocessor.take(tokens, whole.slice(start, index));
        [tokens, start] = [[], index];
      } else if (text.startsWith('R"'))
        tokens.push({ text: JSON.stringify(text.replace(/^R"\w*\(|\)\w*"$/g, '')), line });
      else if (!/^(\/[/*]|\\\r?\n)/.test(text))
        tokens.push({
          text,
          line,
          range: [index, index + text.length],
          isSpaced: index !== tokens.at(-1)?.range?.[1],
        });
      line += text.split('\n').length - 1;
    }
  }
  preprocessor.flush();
  return preprocessor.output;
}
