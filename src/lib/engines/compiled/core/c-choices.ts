import { mapped } from './code';
import { ownValue } from './conversions';
import { unsupported, wrong } from './errors';
import type { Scope } from './scope';
import { asSyntax, type Expression } from './syntax';
import { decayed, nameOf, same } from './types';
import type { Value } from './values';

/** The first two parts of `a ?: b`, which works `a` out only once. */
export function keptTest(written: Expression, scope: Scope): Record<'test' | 'yes', Expression> {
  const given = scope.check(written);
  const [type, { line }, slot] = [decayed(given.type), written, scope.reserve()];
  const keep = mapped(ownValue(given, type, scope), (value, frame) => (frame[slot] = value));
  return {
    test: asSyntax({ type, line, get: keep }),
    yes: asSyntax({ type, line, get: (frame) => frame[slot] as Value }),
  };
}

export function chosenBy(
  { operand, choices, line }: Expression & { kind: 'generic' },
  scope: Scope,
): Expression {
  const own = decayed(scope.check(operand).type);
  const fitting = choices.filter(({ type }) => type && same(scope.resolve(type), own));
  // Such as `long` and `long long`, which are one type here.
  if (new Set(fitting.map(({ text }) => text)).size > 1)
    unsupported(`a _Generic that tells kinds of ${nameOf(own)} apart`, line);
  const chosen = fitting[0] ?? choices.find(({ type }) => !type);
  return chosen?.value ?? wrong(`This _Generic has no choice for ${nameOf(own)}.`, line);
}
