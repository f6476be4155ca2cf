import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/** The command is bundled, so that the installed package needs no dependencies. */
export default defineConfig({
  publicDir: false,
  // A lesson's steps are found on its programs' boards, and the pegs' board has components.
  plugins: [svelte({ configFile: false, emitCss: false })],
  resolve: { alias: { $lib: resolve('src/lib') } },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', 'engine-thread': 'src/lib/engines/node/thread.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
});
