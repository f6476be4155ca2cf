import { captionOf } from '$lib/recording/captions';
import { isReceiver } from '$lib/recording/events';
import { Code } from '$lib/recording/expressions/code';
import { leafOf } from '$lib/recording/expressions/leaves';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { Snapshot } from '$lib/recording/snapshot';
import { textOf } from '$lib/recording/text';
import { fold } from '$lib/settings/parsers';
import { counted } from '$lib/ui/phrases/en';
import { max, sort } from 'd3';
import { distance } from 'fastest-levenshtein';

// An author points at a call by what it is, such as `sort([5, 2])` or `second base case`.

type Test = (call: RecordedCall) => boolean;

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const ORDINAL = new RegExp(
  String.raw`^(?:the\s+)?(?:(${ORDINALS.join('|')}|last|\d+(?:st|nd|rd|th))\s+)?`,
  'i',
);
const TOKEN = /"([^"]*)"|'([^']*)'|[“‘]([^”’]*)[”’]|-?[\p{L}\p{N}_$]+(?:\.\d+)?|[^\s,()]/gu;
const SYNONYMS = new Map(
  Object.entries({
    '{': '[',
    '}': ']',
    '−': '-',
    True: 'true',
    False: 'false',
    None: 'null',
    NULL: 'null',
    nullptr: 'null',
  }),
);
const SUGGESTED_FROM = 500;

/** Without what is only notation, so that `sort([5, 2])` is also the tree's `sort [5 2]`. */
const tokensOf = (text: string): string[] =>
  [...text.matchAll(TOKEN)].map(
    ([token, ...quoted]) =>
      quoted.find((inside) => inside !== undefined) ??
      SYNONYMS.get(token) ??
      token.replace(/(?<=\d)\.0$/, ''),
  );

const keyOf = (tokens: readonly string[]): string => JSON.stringify(tokens);

function testOfKind(run: RecordedRun, kind: string): Test | undefined {
  const code = new Code(run.recording, run.roles);
  const isRecursive: Test = (call) => code.isRecursive(call);
  const deepest = max(run.recording.calls, (call) => (isRecursive(call) ? call.level : undefined));
  return new Map<string, Test>([
    ['call', isRecursive],
    ['basecase', (call) => leafOf(code, call)?.kind === 'base'],
    ['memohit', (call) => leafOf(code, call)?.kind === 'memo'],
    [
      'solution',
      (call) => run.outcomeOf(call) === 'solution' && code.childrenOf(call).length === 0,
    ],
    ['deadend', (call) => run.outcomeOf(call) === 'dead-end' && code.childrenOf(call).length === 0],
    ['repeatedcall', (call) => run.repeats.has(call)],
    ['deepestcall', (call) => isRecursive(call) && call.level === deepest],
  ]).get(fold(kind));
}

/** For `row=2, col=0`. Undefined unless every argument has a name. */
function namedIn(tokens: readonly string[]): Map<string, string[]> | undefined {
  if (tokens[1] !== '=') return undefined;
  const named = new Map<string, string[]>();
  let value: string[] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (tokens[index + 1] === '=') named.set(tokens[index++] ?? '', (value = []));
    else value.push(tokens[index] ?? '');
  }
  return named;
}

/** The more exact way of reading it comes first. */
function testsOfText(run: RecordedRun, text: string): Test[] {
  const [name, ...given] = tokensOf(text);
  const named = namedIn(given);
  const isNamed: Test = (call) =>
    run.roles.roleOf(call) !== 'passing' &&
    run.roles.definitionOf(call).name.split(/\.|::/).at(-1) === name;
  if (!/[([]|\s/.test(text)) return [isNamed];
  const hasArguments: Test = (call) => {
    const snapshot = Snapshot.atStartOf(call);
    const passed = call.arguments
      .filter(([parameter]) => !isReceiver(parameter))
      .map(
        ([parameter, value]) =>
          [parameter, tokensOf(textOf(value, snapshot, 4 * text.length))] as const,
      );
    if (!named) return keyOf(passed.flatMap(([, tokens]) => tokens)) === keyOf(given);
    const byName = new Map(passed);
    return [...named].every(
      ([parameter, tokens]) => keyOf(byName.get(parameter) ?? []) === keyOf(tokens),
    );
  };
  const hasLabel: Test = (call) =>
    [run.labelsOf(call)[0] ?? '', captionOf(call)].some(
      (label) => keyOf(tokensOf(label)) === keyOf(tokensOf(text)),
    );
  return [(call) => isNamed(call) && hasArguments(call), hasLabel];
}

function suggestion(run: RecordedRun, text: string): string {
  const calls = run.recording.calls.slice(1, SUGGESTED_FROM);
  const known = calls.flatMap((call) => [captionOf(call), run.labelsOf(call)[0] ?? '']);
  const [nearest] = sort([...known, 'base case'], (one) => distance(one, text));
  return ` Did you mean “${nearest}”?`;
}

/** The call that a text points at, or else why there is none. */
export function findCall(run: RecordedRun, pattern: string): RecordedCall | string {
  if (/^[“”]/.test(pattern))
    return 'Put straight quotes around a setting’s value, as in call="fib(3)".';
  const [opening = '', ordinal = 'first'] = ORDINAL.exec(pattern.trim()) ?? [];
  const text = pattern.trim().slice(opening.length);
  const place = parseInt(ordinal) || ORDINALS.indexOf(ordinal.toLowerCase()) + 1;
  const { calls } = run.recording;
  const ofKind = testOfKind(run, text);
  // A function that is itself called `solution` is what its author means.
  for (const test of [...testsOfText(run, text), ...(ofKind ? [ofKind] : [])]) {
    let count = 0;
    const found = /last/i.test(ordinal)
      ? calls.findLast(test)
      : calls.find((call) => test(call) && ++count === place);
    if (found) return found;
    if (count > 0)
      return `There is no “${pattern}”: the run has only ${counted(count, 'such call')}.`;
  }
  return ofKind
    ? `The run has no ${text}.`
    : `The run has no call “${text}”.${suggestion(run, text)}`;
}
