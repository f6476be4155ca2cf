import type { ProgramLanguage } from '$lib/recording/events';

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
  c: { script: 'compiled.js', others: ['tree-sitter.wasm', 'cpp.wasm'] },
  cpp: { script: 'compiled.js', others: ['tree-sitter.wasm', 'cpp.wasm'] },
  java: { script: 'compiled.js', others: ['tree-sitter.wasm', 'java.wasm'] },
};

const ENDINGS: Readonly<Record<string, ProgramLanguage>> = {
  py: 'python',
  py3: 'python',
  pyw: 'python',
  js: 'javascript',
  mjs: 'javascript',
  cjs: 'javascript',
  c: 'c',
  cpp: 'cpp',
  cc: 'cpp',
  cxx: 'cpp',
  java: 'java',
} as const;

export const languageOfFile = (name: string): ProgramLanguage | undefined =>
  ENDINGS[/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? ''];

/** What only that language's programs have. The first to match wins. */
const SIGNS: readonly (readonly [ProgramLanguage, RegExp])[] = [
  [
    'java',
    /\bSystem\.(out|in)\b|^\s*import java\.|\b(public|private)( static| final)* (class|void|int|long|String) /m,
  ],
  [
    'cpp',
    /#\s*include\s*<(\w+|iostream\.h|bits\/.*)>|\busing namespace\b|\bstd::|\bc(out|in)\s*(<<|>>)|^\s*public:/m,
  ],
  ['c', /#\s*include\s*[<"]|\b(int|void)\s+\w+\s*\((int|char|void|\))|\b(printf|scanf)\s*\("/],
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
