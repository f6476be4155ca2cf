import { isReceiver, type Definition } from '$lib/recording/events';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { least } from 'd3';
import { escaped } from '../reading/text';
import type { LargeCall } from './large-call';
import {
  argumentsIn,
  itemsIn,
  expressionOf,
  linesOf,
  matchesIn,
  namesIn,
  spanOf,
  spanUntil,
  type TextRange,
} from '$lib/recording/spans';

/** What comes before the value that a name is given, in any of the languages. */
function assignmentTo(variable: string): RegExp {
  const name = String.raw`(?<![\w$])${escaped(variable)}`;
  const forms = [
    String.raw`${name} *(?:\[\w*\] *|: *\w+ *)?=(?![=>])`,
    String.raw`\bfor\b[\w (]*${name} +(?:in|of)\b`,
    String.raw`# *define +${name}\b`,
    String.raw`(?:\b(?:int|long|auto|size_t) +|\) *[:,] *)${name} *[({]`,
    String.raw`[{,]\s*${name} *:`,
  ];
  return new RegExp(forms.join('|'), 'g');
}

/** The values that a name is given. In `a, b = 1, 2` that is the one in its own place. */
function assignedTo(name: string, code: string): TextRange[] {
  const whole = spanOf(code, 0, code.length);
  const tuples = matchesIn(whole, /^ *\w+(, *\w+)+ *=(?!=)/gm);
  const singles = matchesIn(whole, assignmentTo(name))
    .filter(({ to }) => !tuples.some((tuple) => tuple.to === to))
    .map(({ to }) => spanUntil(code, to, ',;\n'));
  return singles.concat(
    tuples.flatMap(
      (tuple) => itemsIn(spanUntil(code, tuple.to, ';\n'))[namesIn(tuple).indexOf(name)] ?? [],
    ),
  );
}

/** What a call was given for a parameter. Undefined if it took the default. */
function argumentFor(name: string, call: RecordedCall, code: string): TextRange | undefined {
  const given = argumentsIn(code, expressionOf(call, code));
  const keywordOf = ({ text }: TextRange): string | undefined =>
    /^\s*(\w+)\s*=(?![=>])/.exec(text)?.[1];
  const named = given.find((argument) => keywordOf(argument) === name);
  if (named) return spanOf(code, named.from + named.text.indexOf('=') + 1, named.to);
  const place = call.definition.parameters
    .filter((parameter) => !isReceiver(parameter.name) && parameter.name !== 'cls')
    .findIndex((parameter) => parameter.name === name);
  return given[place] && !keywordOf(given[place]) ? given[place] : undefined;
}

/** The expressions that a call's size comes from: its argument, what that was set to, and so on. */
export function originsOf(
  { call, variable }: LargeCall,
  { calls, definitions }: Recording,
  code: string,
): TextRange[] {
  const bodies = new Map(
    definitions
      .filter(({ name }) => name !== '')
      .map((definition) => [definition, linesOf(code, definition.line, definition.lastLine)]),
  );
  function functionAround({ from }: TextRange): Definition | undefined {
    const around = [...bodies].filter(([, body]) => body.from <= from && from < body.to);
    return least(around, ([, { text }]) => text.length)?.[0];
  }

  function valuesOf(name: string, user: Definition | undefined): TextRange[] {
    const caller = calls.findLast(
      (other) => other.number <= call.number && other.definition === user,
    );
    const argument = caller && argumentFor(name, caller, code);
    if (argument) return [argument];
    const values = assignedTo(name, code);
    // Another function's variable may have the same name, so the nearest scope that sets it wins.
    const scopes = [user, undefined].map((scope) =>
      values.filter((value) => functionAround(value) === scope),
    );
    return scopes.find(({ length }) => length > 0) ?? values;
  }

  function resultsOf({ text }: TextRange): TextRange[] {
    return [...bodies]
      .filter(([{ name }]) => new RegExp(String.raw`\b${escaped(name)} *\(`).test(text))
      .flatMap(([, body]) => matchesIn(body, /\breturn\b/g))
      .map(({ to }) => spanUntil(code, to, ';\n'));
  }

  const origins = variable
    ? valuesOf(variable, call.definition)
    : [expressionOf(call, code), bodies.get(call.definition) ?? []].flat();
  const seen = new Set(origins.map(({ from }) => from));
  for (const origin of origins) {
    const user = functionAround(origin);
    const values = [...new Set(namesIn(origin))].flatMap((name) => valuesOf(name, user));
    for (const value of [...values, ...resultsOf(origin)]) {
      if (!seen.has(value.from)) origins.push(value);
      seen.add(value.from);
    }
  }
  return origins;
}
