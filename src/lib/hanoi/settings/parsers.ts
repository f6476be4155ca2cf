import { fold, mapped, oneOf, type Parser } from '$lib/settings/parsers';
import type { Allowed } from '$lib/settings/schema';
import { FIELDS, fieldsOf, FORMATS } from '../formats';
import type { Solver } from '../solver';
import { SOLVERS } from '../solvers';
import { hanoiWordsFor, type HanoiWords } from '../words';

const MAX_PEG_NAME = 64;

const MAX_TEMPLATE = 200;

const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}]/u;

export const advised = (word: (say: HanoiWords['advice']) => string, stays = false): Allowed => ({
  kind: 'other',
  advice: (lang) => word(hanoiWordsFor(lang).advice),
  stays,
});

export const solver: Parser<Solver> = mapped(oneOf(SOLVERS.map(({ name }) => name)), (name) =>
  SOLVERS.find((known) => known.name === name),
);

export const format: Parser<string> = {
  read(text) {
    if (FORMATS.has(fold(text))) return fold(text);
    if (text.length > MAX_TEMPLATE || /[\r\n]/.test(text)) return undefined;
    const fields = fieldsOf(text);
    return fields.length > 0 && fields.every((field) => FIELDS.includes(field)) ? text : undefined;
  },
  allowed: advised((say) => say.format([...FORMATS.keys()], MAX_TEMPLATE)),
};

const namesIn = (text: string): string[] => text.split(/[,，]/).map((name) => name.trim());

export const pegNames = (count: number): Parser<string[]> => ({
  read(text) {
    const names = namesIn(text);
    const distinct = new Set(names.map((name) => name.toLowerCase()));
    const usable = (name: string): boolean =>
      name !== '' && name.length <= MAX_PEG_NAME && !CONTROL_CHARACTER.test(name);
    return names.length === count && distinct.size === count && names.every(usable)
      ? names
      : undefined;
  },
  allowed: advised((say) => say.pegNames(count, MAX_PEG_NAME)),
});

/** For where no solver fixes the count: four pegs if the text names more than three. */
export const pegNamesLike = (text = ''): Parser<string[]> =>
  pegNames(namesIn(text).length > 3 ? 4 : 3);

export const peg = (names: readonly string[]): Parser<number> => ({
  read(text) {
    const index = names.findIndex((name) => name.toLowerCase() === text.toLowerCase());
    return index < 0 ? undefined : index;
  },
  allowed: { kind: 'one-of', choices: names },
});
