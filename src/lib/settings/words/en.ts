import type { Allowed, Problem } from '../schema';
import { exact } from '$lib/ui/numbers';
import { either } from '$lib/ui/phrases/en';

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
    case 'other':
      return allowed.advice('en');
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

function problem({ name, value, allowed }: Problem): string {
  if (value === '') return `${advice(allowed)}.`;
  const shown = value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}…` : value;
  return `“${shown}” is not allowed for ${name}. ${advice(allowed)}.`;
}

export const en = {
  problem,
  usingDefaults: 'The player is using the default instead.',
};
