import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { LESSONS_SCRIPT, PLAYER_SCRIPT } from './src/lib/sharing/scripts.ts';

/**
 * The elements as classic scripts, because modules load neither from file:// nor across origins
 * without CORS. They go into static/, from where the site's build copies and caches them.
 * `--mode lessons` builds the second.
 */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  resolve: { alias: { $lib: resolve('src/lib') } },
  plugins: [
    svelte({
      configFile: false,
      emitCss: false,
      compilerOptions: { css: 'injected', discloseVersion: false },
    }),
  ],
  build: {
    outDir: 'static',
    emptyOutDir: false,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: mode === 'lessons' ? 'src/element/lessons.ts' : 'src/element/index.ts',
      output: {
        format: 'iife',
        entryFileNames: mode === 'lessons' ? LESSONS_SCRIPT : PLAYER_SCRIPT,
        postBanner:
          '/*! Towerstep (MIT), with Svelte (MIT) and d3 (ISC, BSD). See licences.md beside the original. */',
      },
    },
  },
}));
