import { FIELDS } from '$lib/hanoi/formats';
import { either } from '$lib/ui/phrases/en';
import { stories } from './stories';

/** What each of the puzzle's settings allows. */
export const advice = {
  otherPeg: (choices: readonly string[]): string =>
    `The tower starts there, and from and to must differ. Use ${either(choices)}`,
  listing: (solver: string, choices: readonly string[]): string =>
    `The ${solver} solver is listed in ${either(choices)}`,
  pegNames: (count: number, maxLength: number): string =>
    `Use ${count} different names of up to ${maxLength} characters, with commas between`,
  format: (choices: readonly string[], maxLength: number): string =>
    `Use ${choices.join(', ')}, or a one-line template of up to ${maxLength} characters with any of ${FIELDS.map((field) => `{${field}}`).join(', ')}`,
  pair: (solver: string, pegs: readonly string[]): string =>
    `The ${solver} solver ${stories[solver]?.pairs?.(pegs)}`,
};
