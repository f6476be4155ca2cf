import { languageOfFile } from '$lib/engines/languages';
import type { ProgramLanguage } from '$lib/recording/events';
import type { BoardKind } from '$lib/settings/schema';

/** In the gallery's order. Links use these names. */
export const EXAMPLES_BY_BOARD = {
  pegs: ['hanoi', 'hanoi-outline'],
  unfolding: ['factorial', 'power', 'fibonacci', 'fibonacci-memo'],
  row: ['list-sum', 'palindrome', 'binary-search', 'merge-sort', 'quicksort', 'permutations'],
  grid: ['queens', 'maze'],
  links: ['tree-height', 'reverse-list'],
  drawing: ['koch', 'fractal-tree'],
} as const satisfies Record<BoardKind, readonly string[]>;

export const EXAMPLES = Object.values(EXAMPLES_BY_BOARD).flat();
export type Example = (typeof EXAMPLES)[number];

const files = import.meta.glob<string>('./*/*', { eager: true, query: '?raw', import: 'default' });

const textOf = (language: ProgramLanguage, name: Example): string | undefined =>
  Object.entries(files).find(
    ([path]) => path.includes(`/${name}.`) && languageOfFile(path) === language,
  )?.[1];

/** The language that an example opens in. All are there in Python, which alone has a turtle. */
export const languageFor = (name: Example, wanted: ProgramLanguage): ProgramLanguage =>
  textOf(wanted, name) ? wanted : 'python';

/** Empty if the language lacks it. */
export const exampleIn = (language: ProgramLanguage, name: Example): string =>
  textOf(language, name) ?? '';
