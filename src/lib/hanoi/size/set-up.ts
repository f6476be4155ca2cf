import type { RecordedCall } from '$lib/recording/recorded-call';
import { escaped } from '../reading/text';
import {
  expressionOf,
  linesOf,
  matchesIn,
  namesIn,
  spanOf,
  spanUntil,
  type TextRange,
} from '$lib/recording/spans';

// A solver that works on lists may repeat its size where it fills the first one.

const SAMPLE = 200;
const KEYWORD =
  /^(for|while|if|else|in|of|return|new|let|const|var|int|long|char|void|static|struct|self|this)$/;
const PRINTS = /print|\bcout\b|\bconsole\b|\bput(s|char)\b|\.write\b/;
/** As in `line[i] = '-'` and `line.append("-")`. */
const STORES_TEXT = /[=(]\s*"+\s*\)?\s*(;|$)/m;
const COUNTS_OUT =
  /\brange(Closed)?\(|\bArray\(|\blength *:|\b(len\(.*\)|length|size\(\)) *[=!]==?/;

/** The variables that a call is given, and those that it and its helpers mention. */
function namesReached(call: RecordedCall, code: string): Set<string> {
  const inner = call.recording.calls.slice(
    call.number,
    call.number + Math.min(call.inside + 1, SAMPLE),
  );
  const spans = [...new Set(inner.map(({ definition }) => definition))].map(({ line, lastLine }) =>
    linesOf(code, line, lastLine),
  );
  for (let outer: RecordedCall | undefined = call; outer; outer = outer.caller) {
    spans.push(expressionOf(outer, code));
  }
  return new Set(spans.flatMap(variablesIn));
}

const variablesIn = (span: TextRange): string[] =>
  matchesIn(span, /(?<![\w$])[\p{L}_$][\p{L}\w$]*(?![\p{L}\w$]|\s*\()/gu)
    .map(({ text }) => text)
    .filter((name) => !KEYWORD.test(name));

/** Each loop's head and body. The body is the rest of its line, or what is indented below it. */
function loopsIn(code: string): [TextRange, TextRange][] {
  const starts = matchesIn(spanOf(code, 0, code.length), /(?<=^[ \t]*|[;{] *)(for|while)\b *\(?/gm);
  return starts.map(({ from, to, text }) => {
    const head = spanUntil(code, to, text.endsWith('(') ? '' : ':\n');
    const indent = /^[ \t]*/.exec(code.slice(code.lastIndexOf('\n', from) + 1))?.[0];
    const body = new RegExp(String.raw`.*(\n(${indent}[ \t{].*|\s*$))*`, 'my');
    body.lastIndex = head.to;
    return [head, spanOf(code, head.to, head.to + (body.exec(code)?.[0].length ?? 0))];
  });
}

/** The pieces of code that build what a call works on: loops, ranges, and indexes of tops. */
export function setUpFor(call: RecordedCall, code: string): TextRange[] {
  const reached = namesReached(call, code);
  const whole = spanOf(code, 0, code.length);
  const builds = (span: TextRange, counters: readonly string[] = []): boolean =>
    !PRINTS.test(span.text) &&
    variablesIn(span).some((name) => reached.has(name) && !counters.includes(name));

  const loops = loopsIn(code).filter(
    ([head, body]) => builds(body, namesIn(head).slice(0, 2)) && !STORES_TEXT.test(body.text),
  );
  const ranges = matchesIn(whole, /^(?![ \t]*for\b).+$/gm).filter(
    (line) => COUNTS_OUT.test(line.text) && builds(line, line.text.match(/(?<=\bfor )\w+/g) ?? []),
  );
  const tops = [...reached].flatMap((variable) => {
    const name = String.raw`(?<![\w$])${escaped(variable)}\b(?:\[[^\]]*\])?`;
    const isStepped = new RegExp(
      String.raw`${name} *(\+\+|--|[+-]=)|(\+\+|--|[(,] *&)(\w+(\.|->))?${name}`,
    ).test(code);
    const assignments = isStepped ? matchesIn(whole, new RegExp(`${name} *=(?!=)`, 'g')) : [];
    // A loop's own counter is stepped too.
    return assignments
      .filter(({ from }) => !/\bfor *\([\w ]*$/.test(code.slice(Math.max(from - 20, 0), from)))
      .map(({ to }) => spanUntil(code, to, ',;\n'));
  });
  return [...loops.flat(), ...ranges, ...tops];
}
