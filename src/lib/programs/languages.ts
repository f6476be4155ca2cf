export const PROGRAM_LANGUAGES = ['python', 'javascript'] as const;
export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

/** Files in the site's `engines` folder. */
export interface EngineFiles {
  readonly script: string;
  readonly others: readonly string[];
}

export const ENGINES: Record<ProgramLanguage, EngineFiles> = {
  python: { script: 'python.js', others: ['pyodide.asm.wasm', 'python_stdlib.zip'] },
  javascript: {
    script: 'javascript.js',
    others: ['quickjs.wasm', 'javascript-inside.js', 'node-util.js'],
  },
};

const ENDINGS: Readonly<Record<string, ProgramLanguage>> = {
  ...{ py: 'python', py3: 'python', pyw: 'python' },
  ...{ js: 'javascript', mjs: 'javascript', cjs: 'javascript' },
} as const;

export const languageOfFile = (name: string): ProgramLanguage | undefined =>
  ENDINGS[/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? ''];

/** What only that language's programs have. The first to match wins. */
const SIGNS: readonly (readonly [ProgramLanguage, RegExp])[] = [
  [
    'python',
    /^[ \t]*(def \w+\s*\(.*|from [\w.]+ import .*|(while|if|for|class) [^{};]*:\s*(#.*)?)$/m,
  ],
  [
    'javascript',
    /\bfunction\b[\s*]*\w*\s*\(|\bconsole\.\w+\(|\b(let|const|var) [\w$]+\s*=|\brequire\(/,
  ],
  ['python', /^[ \t]*(print\s*\(|import \w+\s*$)/m],
];

export const languageOfText = (source: string): ProgramLanguage | undefined =>
  SIGNS.find(([, sign]) => sign.test(source))?.[0];
