/** Every catalogue has these languages. English gives the shape, so a string that another lacks fails the type check. */
export const LANGUAGES = ['en', 'zh'] as const;
type Language = (typeof LANGUAGES)[number];

/** Gives a feature's words in the nearest language that there is, and otherwise in English. */
export type WordsFor<Words> = (lang: string | undefined) => Words;

function languageOf(tag = ''): Language {
  const [primary] = tag.toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === primary) ?? 'en';
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function merged(base: unknown, own: unknown): unknown {
  if (!isGroup(base) || !isGroup(own)) return own;
  const entries = Object.entries(own).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(entries) };
}

/** A feature's own words, laid over those of the feature that it builds on. */
export function translations<Own, Base = unknown>(
  own: Readonly<Record<Language, Own>>,
  base?: WordsFor<Base>,
): WordsFor<Base & Own> {
  const known: Partial<Record<Language, unknown>> = {};
  return (lang) => {
    const language = languageOf(lang);
    return (known[language] ??= merged(base?.(language), own[language])) as Base & Own;
  };
}
