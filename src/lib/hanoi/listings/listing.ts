export const LANGUAGES = ['python', 'java', 'c', 'cpp', 'javascript', 'pseudocode'] as const;
export type Language = (typeof LANGUAGES)[number];

export const ORDERS = ['spare-target', 'target-spare'] as const;
export type Order = (typeof ORDERS)[number];

/**
 * A solver's functions, as learners read them. Three marks may appear:
 * - `«a, b»` is the spare and target, in that order, and is swapped for the other order;
 * - `@name` ends the line that declares the function, or plays the part, of that name;
 * - `$PEGS` is the list of peg names.
 */
export type Sources = Partial<Record<Language, string>> & Record<'python' | 'pseudocode', string>;

export interface Line {
  readonly text: string;
  readonly tag: string | undefined;
}

export interface ListingOptions {
  readonly code: Language;
  readonly order: Order;
  readonly pegs: readonly string[];
}

/** JSON's escapes mean the same in all five languages. */
export const literal = (text: string): string => JSON.stringify(text);

export function listingOf(sources: Sources, { code, order, pegs }: ListingOptions): Line[] {
  return (sources[code] ?? sources.python)
    .trim()
    .split('\n')
    .map((line) => {
      const [marked = '', tag] = line.split(/ +@/);
      const text = marked
        .replace(/«(.+), (.+)»/, order === 'spare-target' ? '$1, $2' : '$2, $1')
        .replace('$PEGS', () => `[${pegs.map(literal).join(', ')}]`);
      return { text, tag };
    });
}

/** Counted from 1. */
export const lineNumber = (listing: readonly Line[], tag: string): number =>
  listing.findIndex((line) => line.tag === tag) + 1;
