import type { ProgramLanguage } from '$lib/recording/events';
import { spanOf, spanUntil, type TextRange } from '$lib/recording/spans';
import { maskedSource } from '$lib/recording/tokens';

// A learner's own tests and main are blanked out, so that no line moves.

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const DEFINES =
  /^(?:export\s+(?:default\s+)?)?(?:async\s+)?(?:def|class|function\s*\*?)\s*([\p{L}\p{N}_$]+)|^(?:export\s+)?(?:(?:const|let|var)\s+)?([\p{L}\p{N}_$]+)\s*=\s*(?:lambda\b|function\b|(?:async\s*)?(?:\([^()]*\)|[\w$]+)\s*=>)/u;
const ASSIGNS = /^(?:(?:const|let|var)\s+)?([^=(]+?)[-+*/]?=(?!=)/;
const TALKS =
  /^(print|input|stdin|stdout|console|prompt|alert|readline|process|require|document|exit|quit|assert|unittest|doctest|pytest|__name__|timeit|turtle)$/;

function pythonStatements(code: string): TextRange[] {
  const statements: TextRange[] = [];
  for (let from = 0; from < code.length;) {
    let { to } = spanUntil(code, from, '\n');
    // Its body, and a clause such as `else` or the rest of a long string, go with it.
    while (
      to < code.length &&
      (code[to] !== '\n' ||
        code[to - 1] === '\\' ||
        /^\n(?:[\s"]|(?:else|elif|except|finally)\b)/.test(code.slice(to, to + 9)))
    )
      to = spanUntil(code, to + 1, '\n').to;
    statements.push(spanOf(code, from, to));
    from = to + 1;
  }
  return statements;
}

function scriptStatements(code: string): TextRange[] {
  const statements: TextRange[] = [];
  let [from, depth] = [0, 0];
  for (let to = 0; to <= code.length; to++) {
    const sign = code[to] ?? ';';
    depth += Number('([{'.includes(sign)) - Number(')]}'.includes(sign));
    if ((depth > 0 && to < code.length) || !';}\n'.includes(sign)) continue;
    const [text, rest] = [code.slice(from, to + 1).trim(), code.slice(to + 1, to + 200)];
    const isOpen =
      sign !== ';' &&
      (/(?:[,=*/&|?:>]|[^+]\+|[^-]-|\belse)$|^(?:if|for|while)\b[^{;]*\)$/.test(text) ||
        /^\s*[-+*/.,?:{=&|;]/.test(rest));
    const isBlockEnd = /^(?:export\s+)?(?:async\s+)?(?:function|class)\b/.test(text);
    if (
      to < code.length &&
      (isOpen || /^\s*(?:else|catch|finally)\b/.test(rest) || (sign === '}' && !isBlockEnd))
    )
      continue;
    statements.push(spanOf(code, from, to + 1));
    from = to + 1;
  }
  return statements;
}

/** Those that use the program's functions, talk to the world, or use what such a statement has made. */
function testsAmong(statements: readonly TextRange[]): TextRange[] {
  const functions = new Set(
    statements.flatMap(({ text }) => {
      const [, declared, assigned] = DEFINES.exec(text.trim()) ?? [];
      // An object of a class is as likely to be a cache as a test, unless the class is the solution.
      return /^\s*class (?!Solution\b)/.test(text) ? [] : (declared ?? assigned ?? []);
    }),
  );
  const tainted = new Set(functions);
  return statements.filter(({ text: untrimmed }) => {
    const text = untrimmed.trim();
    const targets = ASSIGNS.exec(text)?.[1]?.match(NAME) ?? [];
    if (/^class .*\bTestCase\b/.test(text)) return true;
    // As in `fib = memoised(fib)`, and `const fib = memoised((n) => … fib(n - 1) …)`.
    const wraps =
      targets.some((name) => functions.has(name)) ||
      (targets.length === 1 &&
        /=>|\b(function|lambda)\b/.test(text) &&
        text.includes(`${targets[0]}(`));
    if (DEFINES.test(text) || /^(@|import\b|from\b|["\s;]*$)/.test(text) || wraps) return false;
    const isTest = text.match(NAME)?.some((name) => tainted.has(name) || TALKS.test(name));
    if (isTest) for (const name of targets) tainted.add(name);
    return isTest;
  });
}

function mainsIn(code: string): TextRange[] {
  const heading =
    /(?:\b(?:public|static|int|void|signed|int32_t)\s+)*\bmain\s*\([^(){};]*\)[^(){};]*\{/g;
  return [...code.matchAll(heading)].map(({ index, 0: { length } }) =>
    spanOf(code, index, spanUntil(code, index + length, '').to + 1),
  );
}

export function testCodeIn(source: string, language: ProgramLanguage): TextRange[] {
  const code = maskedSource(source, language);
  if (language === 'python') return testsAmong(pythonStatements(code));
  return language === 'javascript' ? testsAmong(scriptStatements(code)) : mainsIn(code);
}

export const withoutTestCode = (source: string, language: ProgramLanguage): string =>
  testCodeIn(source, language).reduce(
    (text, { from, to }) =>
      text.slice(0, from) + text.slice(from, to).replace(/[^\n]/g, ' ') + text.slice(to),
    source,
  );
