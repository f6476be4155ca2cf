// Builds the classic scripts into static/, from where the site's build copies them. They are not
// modules, because those load neither from file://, nor across origins, nor in the sandbox.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const SCRIPTS = {
  'towerstep.js': 'src/element/index.ts',
  'towerstep-lessons.js': 'src/element/lessons.ts',
  'engines/editor.js': 'src/lib/practice/workbench/editor/index.ts',
  'engines/python.js': 'src/lib/programs/python/worker.ts',
  'engines/javascript.js': 'src/lib/programs/javascript/worker.ts',
  'engines/javascript-inside.js': 'src/lib/programs/javascript/inside/index.ts',
};

const COPIES = {
  'pyodide.asm.wasm': 'pyodide/pyodide.asm.wasm',
  'python_stdlib.zip': 'pyodide/python_stdlib.zip',
  'quickjs.wasm': '@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
  'node-util.js': 'node-inspect-extracted/dist/inspect.js',
};

rmSync('static/engines', { recursive: true, force: true });
mkdirSync('static/engines');
const licences = new Set();

for (const [file, input] of Object.entries(SCRIPTS)) {
  const { output } = await build({
    configFile: false,
    // The engines' libraries also have code for Node, which is rightly left out.
    logLevel: file.startsWith('engines/') ? 'error' : 'warn',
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
      write: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input,
        output: {
          format: 'iife',
          postBanner:
            '/*! Towerstep (MIT). For the libraries in it, see the site’s licences.md. */',
        },
      },
    },
  });
  writeFileSync(`static/${file}`, output[0].code);
  const notices = output.find(({ fileName }) => fileName === 'licences.md').source;
  for (const notice of notices.split(/^(?=## )/m).slice(1)) licences.add(notice.trim());
}

for (const [name, path] of Object.entries(COPIES)) {
  copyFileSync(`node_modules/${path}`, `static/engines/${name}`);
}

writeFileSync('static/licences.md', ['# Licences', ...[...licences].sort()].join('\n\n'));
appendFileSync(
  'static/licences.md',
  `\n\n## node-inspect-extracted\n\n${readFileSync('node_modules/node-inspect-extracted/LICENSE')}`,
);

// A compressed response does not say how long it really is, and the progress bar has to know.
const sizes = readdirSync('static/engines').map((name) => [
  name,
  statSync(`static/engines/${name}`).size,
]);
writeFileSync('static/engines/sizes.json', JSON.stringify(Object.fromEntries(sizes)));
