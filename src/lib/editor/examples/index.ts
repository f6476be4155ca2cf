import { type ProgramLanguage } from '$lib/recording/events';
import { languageOfFile } from '$lib/engines/languages';

export const EXAMPLES = [
  ...(['hanoi-outline', 'hanoi', 'factorial', 'fibonacci', 'fibonacci-memo'] as const),
  ...(['binary-search', 'merge-sort', 'permutations'] as const),
] as const;
export type Example = (typeof EXAMPLES)[number];

const files = import.meta.glob<string>('./*/*', { eager: true, query: '?raw', import: 'default' });

/** Every example is there in every language. */
export const exampleIn = (language: ProgramLanguage, name: Example): string =>
  Object.entries(files).find(
    ([path]) => path.includes(`/${name}.`) && languageOfFile(path) === language,
  )?.[1] ?? '';
