import { resolve } from 'node:path';
import { defineConfig } from 'vite';

/** The command is bundled, so that the installed package needs no dependencies. */
export default defineConfig({
  publicDir: false,
  resolve: { alias: { $lib: resolve('src/lib') } },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: '[name].js' } },
  },
});
