import type { ProgramLanguage } from '$lib/recording/events';
import { spanOf, spanUntil, type TextRange } from '$lib/recording/spans';
import { maskedSource } from '$lib/recording/tokens';
import { foldedName, isScript } from './entry';
import { blockStatements, pythonStatements, scriptStatements } from './statements';

// A learner's own tests are blanked out, so that no line moves. What sets up a memo stays.

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const DEFINES =
  /^(?:@.*\s+)*(?:export\s+(?:default\s+)?)?(?:async\s+)?(?:def|class|function\s*\*?)\s*([\p{L}\p{N}_$]+)|^(?:export\s+)?(?:(?:const|let|var)\s+)?([\p{L}\p{N}_$]+)\s*=\s*(?:lambda\b|function\b|(?:async\s*)?(?:\([^()]*\)|[\w$]+)\s*=>)/u;
const ASSIGNS = /^(?:(?:const|let|var)\s+)?([^=(]+?)[-+*/]?=(?!=)/;
const TALKS =
  /^(print|input|stdin|stdout|console|prompt|alert|readline|process|require|document|exit|quit|assert|unittest|doctest|pytest|__name__|timeit|turtle|printf|puts|scanf|scanf_s|getchar|fgets|getline|cin|cout|ios|ios_base|System|Scanner|args|argv|argc)$/;
const MAIN = /(?:\b(?:public|static|int|void|signed|int32_t)\s+)*\bmain\s*\([^(){};]*\)[^(){};]*\{/;
const TYPED_FUNCTION = /([\p{L}\p{N}_$]+)\s*\([^(){};]*\)[\w\s,]*\{/gu;
const DECLARES =
  /^(?:(?:const|final|unsigned|long|struct)\s+)*[\w:]+(?:<.*>)?[\s*&[\]]+([\w$]+)\s*(?:[=;,([{]|$)/;
const PLAIN_NUMBER = /^(?:(?:const|final|unsigned|long)\s+)*(?:int|long|size_t)\s+[\w\s,=+*-]+;$/;

const namesIn = (text: string): string[] => text.match(NAME) ?? [];

/** The functions that lead to the challenge's, to a recursion or to input and output. */
function testingAmong(bodies: ReadonlyMap<string, string>, wanted: string): Set<string> {
  const testing = new Set(
    [...bodies.keys()].filter((name) => foldedName(name) === foldedName(wanted)),
  );
  for (let count = -1; count !== testing.size;) {
    count = testing.size;
    for (const [name, body] of bodies)
      if (namesIn(body).some((used) => used === name || testing.has(used) || TALKS.test(used)))
        testing.add(name);
  }
  return testing;
}

export interface TestCode {
  readonly ranges: readonly TextRange[];
  /** Of these, the first that may have set something up, and needed input or a test's result for it. */
  readonly setUp?: TextRange;
}

function inScript(statements: readonly TextRange[], wanted: string): TestCode {
  const bodies = new Map(
    statements.flatMap(({ text }) => {
      const [heading = '', declared, assigned] = DEFINES.exec(text.trim()) ?? [];
      const name = declared ?? assigned;
      // An object of a class is as likely to be a cache as a test, unless the class is the solution.
      return !name || /^class (?!Solution\b)/.test(heading)
        ? []
        : [[name, name === 'Solution' ? name : text.trim().slice(heading.length)] as const];
    }),
  );
  const testing = testingAmong(bodies, wanted);
  const [tainted, used] = [new Set<string>(), new Set([...bodies.values()].flatMap(namesIn))];
  let setUp: TextRange | undefined;
  const ranges = statements.filter((statement) => {
    const text = statement.text.trim();
    const targets = namesIn(ASSIGNS.exec(text)?.[1] ?? '');
    if (/^class .*\bTestCase\b/.test(text)) return true;
    // As in `fib = memoised(fib)`, and `const fib = memoised((n) => … fib(n - 1) …)`.
    const wraps =
      targets.some((name) => bodies.has(name)) ||
      (targets.length === 1 && foldedName(targets[0] ?? '') === foldedName(wanted));
    if (DEFINES.test(text) || /^(@|import\b|from\b|["\s;]*$)/.test(text) || wraps) return false;
    const isOwn = (name: string): boolean =>
      testing.has(name) || foldedName(name) === foldedName(wanted) || TALKS.test(name);
    const [isTest, isDependent] = [
      namesIn(text).some(isOwn),
      namesIn(text).some((name) => tainted.has(name)),
    ];
    if (isTest || isDependent) for (const name of targets) tainted.add(name);
    if (isDependent && !isTest && used.has(targets[0] ?? '')) setUp ??= statement;
    return isTest || isDependent;
  });
  return { ranges, setUp };
}

/** Of a main, only what gives values to the variables outside it is no test. */
function inMain(code: string, body: TextRange, wanted: string): TestCode {
  const functions = [...code.matchAll(TYPED_FUNCTION)]
    .filter(([, name = '']) => !/^(if|for|while|switch|catch)$/.test(name))
    .map(({ index, 0: heading, 1: name = '' }) => ({
      name,
      index,
      body: spanUntil(code, index + heading.length, ''),
    }));
  const testing = testingAmong(
    new Map(functions.map(({ name, body: { text } }) => [name, text])),
    wanted,
  );
  const outside = functions.reduce(
    (text, { index, body: { to } }) =>
      text.slice(0, index) + ' '.repeat(to - index) + text.slice(to),
    code,
  );
  const shared = new Set([
    ...functions.map(({ name }) => name),
    ...[...outside.matchAll(/([\w$]+)\s*(?:\[[^\]]*\]\s*)*[=;,(]/g)].map(([, name]) => name),
  ]);
  const tainted = new Set<string>();
  let setUp: TextRange | undefined;
  const ranges = blockStatements(code, body).filter((statement) => {
    const text = statement.text.trim();
    const names = namesIn(text);
    const local = /^(return|else|delete)\b/.test(text) ? undefined : DECLARES.exec(text)?.[1];
    const isTest = names.some((name) => testing.has(name) || TALKS.test(name) || name === 'return');
    const isDependent = names.some((name) => tainted.has(name));
    const setsUp = !local && names.some((name) => shared.has(name));
    if (isTest && /\b(cin|scanf|scanf_s)\b/.test(text)) for (const name of names) tainted.add(name);
    if (isDependent && !isTest && setsUp) setUp ??= statement;
    const stays = !isTest && !isDependent && (setsUp || PLAIN_NUMBER.test(text));
    if (local && !stays) tainted.add(local);
    return !stays;
  });
  return { ranges, setUp };
}

const blanked = (source: string, { from, to }: TextRange, text = ''): string =>
  source.slice(0, from) +
  text +
  source.slice(from, to).replace(/[^\n]/g, text ? '' : ' ') +
  source.slice(to);

export const SET_UP = 'set_up_';

export interface Stripped {
  readonly source: string;
  readonly hasTests: boolean;
  /** The line of something that was left out, and that the function may rely on. */
  readonly skippedLine?: number;
}

/** What is left of a main becomes a function that is called `SET_UP`. */
export function withoutTestCode(source: string, language: ProgramLanguage, wanted = ''): Stripped {
  const code = maskedSource(source, language);
  const main = isScript(language) ? null : MAIN.exec(code);
  const body = main && spanUntil(code, main.index + main[0].length, '');
  const statements =
    language === 'python'
      ? pythonStatements(code)
      : language === 'javascript'
        ? scriptStatements(code)
        : [];
  const { ranges, setUp } = body ? inMain(code, body, wanted) : inScript(statements, wanted);
  let rest = ranges.reduce((text, range) => blanked(text, range), source);
  if (main && body) {
    const isEmpty = !rest.slice(body.from, body.to).trim();
    rest = isEmpty
      ? blanked(rest, spanOf(code, main.index, body.to + 1))
      : blanked(
          rest,
          spanOf(code, main.index, body.from),
          `${language === 'java' ? 'static ' : ''}void ${SET_UP}() {`,
        );
  }
  const skippedLine =
    setUp && code.slice(0, setUp.from + setUp.text.search(/\S/)).split('\n').length;
  return { source: rest, hasTests: !!main || ranges.length > 0, skippedLine };
}
