import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noImportCircles } from './scripts/no-import-circles.js';

/** Each folder of src/lib may import only from those before it. */
const LAYERS = [
  ...['trace', 'recording', 'engines', 'ui', 'settings', 'player', 'hanoi', 'boards', 'editor'],
  ...['challenges', 'exercises', 'workbench', 'lessons', 'sharing', 'site'],
];
const WITHOUT_DOM = ['trace', 'recording', 'settings'];

const layerRules = LAYERS.map((layer, index) => {
  const plain = WITHOUT_DOM.includes(layer);
  const later = LAYERS.slice(index + 1).flatMap((name) => [`$lib/${name}`, `../${name}`]);
  const group = ['../../*', ...later, ...(plain ? ['svelte', 'svelte/*', '$app/*'] : [])];
  return {
    files: [`src/lib/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ group }] }],
      'no-restricted-globals': ['error', ...(plain ? ['window', 'document', 'navigator'] : [])],
    },
  };
});

export default defineConfig(
  globalIgnores([
    'build',
    'dist',
    '.svelte-kit',
    'static',
    'test-results',
    'src/lib/editor/examples/javascript',
    'tests/programs/boards',
    'tests/programs/javascript',
    'tests/released/examples',
    'tests/released/programs',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    plugins: { local: { rules: { 'no-import-circles': noImportCircles } } },
    rules: {
      'local/no-import-circles': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
);
