import { unsupported } from '../core/errors';
import type { Token } from './preprocess';
import { closing, closingAngle, made, nextOf } from './tokens';

// Valid C and C++ that the grammar cannot read, or misreads, is put in other words that it can.

/** The grammar lacks `new T*[n]`, so it is given `new` and this, with `<T*>`. */
export const POINTER = '$pointer';

/** The grammar has no braces as a parameter's default, so they are given this as their type. */
export const BRACES = '$braces';

/** The grammar has no `throw` inside an expression, so it is given a call of this. */
export const THROW = '$throw';

const ADVICE =
  /^(nodiscard|(maybe_)?unused|warn_unused_result|fallthrough|noreturn|(un)?likely|deprecated|always_inline|format)$/;

/** One token, with its neighbours and the means to change the list there. */
interface Place extends Token {
  readonly tokens: Token[];
  readonly at: number;
  readonly before: string;
  readonly after: string;
  readonly further: string;
  /** How many round and curly brackets are open. */
  readonly depth: number;
  /** The class that it stands directly in. */
  readonly owner: string | undefined;
  isType(text: string): boolean;
  wordAt(index: number): string;
  replace(from: number, to: number, ...words: string[]): void;
}

type Rule = (place: Place) => void;

const SHARED: Readonly<Record<string, Rule>> = {
  // `typedef struct Node { … };`
  namelessTypedef({ text, tokens, at, wordAt, replace }) {
    if (text === 'typedef' && wordAt(at + 3) === '{' && wordAt(closing(tokens, at + 3) + 1) === ';')
      replace(at, at + 1);
  },
  // In old C, `auto int` is `int`.
  autoStorage({ text, after, at, replace }) {
    if (text === 'auto' && /^(char|short|int|long|unsigned|float|double|struct)$/.test(after))
      replace(at, at + 1);
  },
  attribute({ text, after, tokens, at, wordAt, replace }) {
    const open = at + Number(text === '__attribute__');
    if ((open > at || text + after === '[[') && ADVICE.test(wordAt(open + 2)))
      replace(at, closing(tokens, open) + 1);
  },
  // The `(a)` of `sizeof (a)[0]` would be taken for a type.
  sizeOfPart({ before, text, after, further, at, isType, wordAt, replace }) {
    if (
      before + text + further !== 'sizeof()' ||
      isType(after) ||
      !/^(\[|\.|->)$/.test(wordAt(at + 3))
    )
      return;
    replace(at + 2, at + 3);
    replace(at, at + 1);
  },
  // `int (*p)[3]` could be a call of `int`. With `volatile` in front it could not.
  pointerToRow({ before, text, after, tokens, at, isType, replace }) {
    if (after !== '(' || !/^[;{}]$/.test(before) || !isType(text)) return;
    const next = tokens.slice(at + 1, at + 11).map((token) => token.text);
    if (/^\(\*+[\w$]+(\[\w*\])?\)[[(]/.test(next.join(''))) replace(at, at, 'volatile');
  },
  // `double _Complex` is one name here.
  complexType({ text, after, at, line, wordAt, replace }) {
    const other = text === '_Complex' ? after : after === '_Complex' ? text : '';
    if (!/^(float|long|double)$/.test(other)) return;
    if (other !== 'double' || wordAt(at - 1) === 'long')
      unsupported('a complex number that is not of doubles', line);
    replace(at, at + 2, '_Complex');
  },
  wideText({ text, after, line }) {
    if (/^(L|u8?|U)$/.test(text) && /^["']/.test(after))
      unsupported('a wide character or text', line);
  },
};

const CPP: Readonly<Record<string, Rule>> = {
  // A template is made when it is used, so `template class Box<int>;` asks for nothing.
  instantiation({ text, after, tokens, at, replace }) {
    if (text === 'template' && /^(class|struct)$/.test(after))
      replace(at, nextOf(tokens, at, /^;$/) + 1);
  },
  usingList({ text, further, tokens, at, wordAt, replace }) {
    const end = text === 'using' && further === '::' ? nextOf(tokens, at, /^[;,<]$/) : -1;
    if (wordAt(end) === ',') replace(end, end + 1, ';', 'using');
  },
  // In its class, the constructor `Node<T>(…)` is `Node(…)`.
  constructorArguments({ before, text, after, owner, tokens, at, wordAt, replace }) {
    if (text !== owner || after !== '<' || !/^([;{}:~]|explicit)$/.test(before)) return;
    const end = closingAngle(tokens, at + 1) + 1;
    if (wordAt(end) === '(') replace(at + 1, end);
  },
  throwAsValue({ before, text, after, tokens, at, replace }) {
    if (text !== 'throw' || !/^[?:]$/.test(before) || after === ';') return;
    const end = nextOf(tokens, at, /^[;:,)]$/);
    replace(end, end, ')');
    replace(at, at + 1, THROW, '(');
  },
  tryAroundMain({ text, depth, line, tokens, at, wordAt, replace }) {
    if (text !== 'try' || depth > 0) return;
    if (!tokens.slice(Math.max(0, at - 14), at).some((token) => token.text === 'main'))
      unsupported('a try around a whole function', line);
    let end = closing(tokens, at + 1) + 1;
    while (wordAt(end) === 'catch') end = closing(tokens, closing(tokens, end + 1) + 1) + 1;
    replace(end, end, '}');
    replace(at, at, '{');
  },
  bracesAsDefault({ before, text, tokens, at, wordAt, replace }) {
    if (before + text === '={' && wordAt(nextOf(tokens, at, /^[;)}]$/)) === ')')
      replace(at, at, BRACES);
  },
  // `new (Node)` is `new Node`, and so is `new (nothrow) Node`, since we never run out of memory quietly.
  bracketsAfterNew({ text, after, further, tokens, at, isType, wordAt, replace }) {
    if (text + after !== 'new(' || !(isType(further) || further === 'nothrow')) return;
    const end = closing(tokens, at + 1);
    replace(wordAt(end - 1) === 'nothrow' ? at + 2 : end, end + 1);
    replace(at + 1, at + 2);
  },
  newPointers({ before, tokens, at, wordAt, replace }) {
    let end = at;
    while (before === 'new' && /^([\w$]+|::|<|\*)$/.test(wordAt(end)))
      end = wordAt(end) === '<' ? Math.max(closingAngle(tokens, end), end) + 1 : end + 1;
    if (end === at || wordAt(end - 1) !== '*') return;
    replace(end, end, '>');
    replace(at, at, POINTER, '<');
  },
  // The `<>` of a friend `operator<< <>(…)` says only that it is a template.
  friendArguments({ before, text, tokens, at, wordAt, replace }) {
    const end =
      text === '<' && wordAt(at - 2) === 'operator' && before !== '('
        ? closingAngle(tokens, at)
        : -1;
    if (end > 0) replace(at, end + 1);
  },
  // The `s` of `"text"s` cannot stand apart.
  stringSuffix({ text, after, line, at, replace }) {
    if (!text.startsWith('"') || !/^sv?$/.test(after)) return;
    if (text.includes('\\0')) unsupported('a string literal with a \\0 in it', line);
    replace(at + 1, at + 2, ')');
    replace(at, at, 'string', '(');
  },
  // We have no templates of variables, but `is_same_v<A, B>` is `is_same<A, B>::value`.
  traitValue({ text, after, tokens, at, wordAt, replace }) {
    const end = /^is_\w+_v$/.test(text) && after === '<' ? closingAngle(tokens, at + 1) : -1;
    if (end < 0) return;
    const isHalf =
      wordAt(end) === '>>' && !tokens.slice(at + 2, end).some((token) => token.text === '<');
    replace(end, end + 1, ...(isHalf ? ['>', '::', 'value', '>'] : [wordAt(end), '::', 'value']));
    replace(at, at + 1, text.slice(0, -2));
  },
  refused({ before, text, after, line }) {
    if (before === 'operator' && /^(new|delete)$/.test(text))
      unsupported(`a program’s own operator ${text}`, line);
    if (after === '*' && /^(\.|->|::)$/.test(text)) unsupported('a pointer to a member', line);
  },
};

/** Changes the tokens in place. Every one stays on its line. */
export function bridgeGaps(tokens: Token[], isCpp: boolean, isType: Place['isType']): void {
  const rules = Object.values(isCpp ? { ...SHARED, ...CPP } : SHARED);
  const wordAt = (index: number): string => tokens[index]?.text ?? '';
  const owners = new Map<number, string>();
  let [at, depth, edits] = [0, 0, 0];
  function replace(from: number, to: number, ...words: string[]): void {
    // What is added behind the token stays with what it closes.
    const { line = 1 } = tokens[from > at ? Math.min(to, tokens.length) - 1 : at] ?? {};
    tokens.splice(from, to - from, ...made(line, ...words));
    edits++;
  }
  while (at < tokens.length) {
    const { text, line } = tokens[at] as Token;
    const [before, after, further, known] = [
      wordAt(at - 1) || ';',
      wordAt(at + 1),
      wordAt(at + 2),
      edits,
    ];
    const place = {
      text,
      line,
      tokens,
      at,
      before,
      after,
      further,
      depth,
      owner: owners.get(depth),
      isType,
      wordAt,
      replace,
    };
    // After a change, the rules look at the same place again.
    if (rules.some((rule) => (rule(place), edits > known))) continue;
    if (/^(class|struct)$/.test(text) && /^[{:]$/.test(further)) owners.set(depth + 1, after);
    if (text === '}') owners.delete(depth);
    depth += Number('({'.includes(text)) - Number(')}'.includes(text));
    at++;
  }
}
