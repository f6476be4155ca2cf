import { FIELDS } from '$lib/hanoi/formats';
import type { Allowed, Problem } from '../schema';
import { exact } from '$lib/ui/numbers';
import { either } from '$lib/hanoi/words/en/phrases';
import { stories } from '$lib/hanoi/words/en/stories';

const MAX_SHOWN = 80;

function advice(allowed: Allowed): string {
  switch (allowed.kind) {
    case 'whole':
      return `Use a whole number from ${exact(allowed.min ?? 0)} to ${exact(allowed.max)}`;
    case 'until':
      return `Use a move number from ${exact(allowed.min)} to ${exact(allowed.max)}`;
    case 'factor':
      return `Use a number from ${allowed.min} to ${exact(allowed.max)}`;
    case 'one-of':
      return `Use ${either(allowed.choices)}`;
    case 'any-of':
      return `Use any of ${allowed.choices.join(', ')}, with commas between`;
    case 'other-peg':
      return `The tower starts there, and from and to must differ. Use ${either(allowed.choices)}`;
    case 'listing':
      return `The ${allowed.solver} solver is listed in ${either(allowed.choices)}`;
    case 'peg-names':
      return `Use ${allowed.count} different names of up to ${allowed.maxLength} characters, with commas between`;
    case 'format':
      return `Use ${allowed.choices.join(', ')}, or a one-line template of up to ${allowed.maxLength} characters with any of ${FIELDS.map((field) => `{${field}}`).join(', ')}`;
    case 'pair':
      return `The ${allowed.solver} solver ${stories[allowed.solver]?.pairs?.(allowed.pegs)}`;
    case 'count':
      return 'Use a whole number, such as 1000, 1,000,000 or 2^63';
    case 'depth':
      return 'Use a number of levels from 1 to 999, or all';
    case 'positions':
      return 'Use positions in this run, with commas between';
    case 'language-tag':
      return 'Use a language tag, such as en or en-GB';
  }
}

export function problem({ name, value, allowed }: Problem): string {
  if (value === '') return `${advice(allowed)}.`;
  const shown = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value;
  return `“${shown}” is not allowed for ${name}. ${advice(allowed)}.`;
}
