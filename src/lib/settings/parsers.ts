import { readCount } from './count';
import type { Allowed } from './schema';

export interface Parser<T> {
  /** Undefined when the text is not allowed. */
  readonly read: (text: string) => T | undefined;
  readonly allowed: Allowed;
}

const SPEEDS = { min: 0.1, max: 100_000 };

/** Letter case, spaces and the choice of hyphen or underscore make no difference to a keyword. */
export const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

export function oneOf<T extends string>(
  choices: readonly T[],
  aliases: Readonly<Record<string, T>> = {},
): Parser<T> {
  const known = new Map([...choices.map((c) => [fold(c), c] as const), ...Object.entries(aliases)]);
  return { read: (text) => known.get(fold(text)), allowed: { kind: 'one-of', choices } };
}

/** A program may have both `a` and `A`, so the very name comes first. */
export const variable = (names: readonly string[]): Parser<string> => ({
  ...oneOf(names),
  read: (text) => (names.includes(text) ? text : oneOf(names).read(text)),
});

export function mapped<T, U>(parser: Parser<T>, map: (value: T) => U | undefined): Parser<U> {
  return {
    allowed: parser.allowed,
    read(text) {
      const value = parser.read(text);
      return value === undefined ? undefined : map(value);
    },
  };
}

export const whole = (max: bigint): Parser<bigint> =>
  mapped({ read: readCount, allowed: { kind: 'whole', max } }, (n) => (n <= max ? n : undefined));

export const between = (min: number, max: number): Parser<number> => ({
  ...mapped(whole(BigInt(max)), (n) => (n >= min ? Number(n) : undefined)),
  allowed: { kind: 'whole', min: BigInt(min), max: BigInt(max) },
});

function everyItem<T>(text: string, read: (item: string) => T | undefined): T[] | undefined {
  const items = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** Whether a text is one or more whole numbers, however large. */
export const isNumeric = (text: string): boolean =>
  (readCount(text) ?? everyItem(text, readCount)) !== undefined;

export const positions = (max: bigint): Parser<bigint[]> => ({
  read: (text) => everyItem(text, whole(max).read),
  allowed: { kind: 'positions' },
});

/** At least one of the choices, which come back in their own order. */
export const anyOf = <T extends string>(
  choices: readonly T[],
  aliases?: Readonly<Record<string, T>>,
): Parser<T[]> => ({
  read(text) {
    const named = everyItem(text, oneOf(choices, aliases).read);
    return named?.length ? choices.filter((choice) => named.includes(choice)) : undefined;
  },
  allowed: { kind: 'any-of', choices },
});

export const depth: Parser<number> = {
  read(text) {
    if (fold(text) === 'all') return Infinity;
    return Number(whole(999n).read(text)) || undefined;
  },
  allowed: { kind: 'depth' },
};

export const speed: Parser<number> = {
  read(text) {
    const digits = text.replace(/\s*[x×]$/i, '');
    const factor = /^\d*\.\d+$/.test(digits) ? Number(digits) : Number(readCount(digits));
    return factor >= SPEEDS.min && factor <= SPEEDS.max ? factor : undefined;
  },
  allowed: { kind: 'factor', ...SPEEDS },
};

export const flag: Parser<boolean> = mapped(
  oneOf(['true', 'false'], {
    '': 'true',
    autoplay: 'true',
    on: 'true',
    yes: 'true',
    1: 'true',
    off: 'false',
    no: 'false',
    0: 'false',
  } as const),
  (value) => value === 'true',
);

export const languageTag: Parser<string> = {
  read: (text) => (/^[a-z]{2,8}([-_][a-z\d]{1,8})*$/i.test(text) ? text : undefined),
  allowed: { kind: 'language-tag' },
};
