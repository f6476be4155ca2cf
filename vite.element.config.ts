import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/**
 * The element as one classic script, because modules load neither from file:// nor across origins
 * without CORS. It goes into static/, from where the site's build copies and caches it.
 */
export default defineConfig({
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
      input: 'src/element/index.ts',
      output: {
        format: 'iife',
        entryFileNames: 'towerstep.js',
        postBanner:
          '/*! Towerstep (MIT), with Svelte (MIT) and d3 (ISC, BSD). See licences.md beside the original. */',
      },
    },
  },
});
