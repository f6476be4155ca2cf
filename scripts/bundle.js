// Builds the classic scripts into static/, from where the site's build copies them. They are not
// modules, because those load neither from file://, nor across origins, nor in the sandbox.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, minifySync } from 'vite';
import { classicScripts } from './element-scripts.js';

const ELEMENTS = { index: 'towerstep.js', lessons: 'towerstep-lessons.js' };

const SCRIPTS = {
  'engines/editor.js': 'src/lib/editor/codemirror/index.ts',
  'engines/compiled.js': 'src/lib/engines/compiled/worker.ts',
  'engines/python.js': 'src/lib/engines/python/worker.ts',
  'engines/javascript.js': 'src/lib/engines/javascript/worker.ts',
  'engines/javascript-inside.js': 'src/lib/engines/javascript/inside/index.ts',
};

const COPIES = {
  'pyodide.asm.wasm': 'pyodide/pyodide.asm.wasm',
  'python_stdlib.zip': 'pyodide/python_stdlib.zip',
  'quickjs.wasm': '@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
  'tree-sitter.wasm': 'web-tree-sitter/web-tree-sitter.wasm',
  'cpp.wasm': 'tree-sitter-cpp/tree-sitter-cpp.wasm',
  'java.wasm': 'tree-sitter-java/tree-sitter-java.wasm',
  'node-util.js': 'node-inspect-extracted/dist/inspect.js',
};

rmSync('static/engines', { recursive: true, force: true });
mkdirSync('static/engines');
const licences = new Set();

const BANNER = "/*! Towerstep (MIT). For the libraries in it, see the site's licences.md. */\n";

/** Svelte leaves comments and line breaks in the styles that it injects. */
const withoutComments = (css) => css.replace(/\/\*[^]*?\*\//g, '').replace(/\s+/g, ' ');

async function bundle(input, format, options) {
  const result = await build({
    configFile: false,
    // The engines' libraries also have code for Node, which is rightly left out.
    logLevel: format === 'iife' ? 'error' : 'warn',
    publicDir: false,
    resolve: { alias: { $lib: resolve('src/lib') } },
    plugins: [
      svelte({
        configFile: false,
        emitCss: false,
        preprocess: { style: ({ content }) => ({ code: withoutComments(content) }) },
        compilerOptions: { css: 'injected', discloseVersion: false },
      }),
    ],
    build: {
      write: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      license: { fileName: 'licences.md' },
      // A classic script is read in its page's encoding, which may be any.
      rolldownOptions: { input, output: { format, charset: 'ascii', ...options?.output } },
      lib: options?.lib,
    },
  });
  const [{ output }] = [result].flat();
  const notices = output.find(({ fileName }) => fileName === 'licences.md').source;
  for (const notice of notices.split(/^(?=## )/m).slice(1)) licences.add(notice.trim());
  return output;
}

for (const [file, input] of Object.entries(SCRIPTS)) {
  const [{ code }] = await bundle(input, 'iife');
  writeFileSync(`static/${file}`, BANNER + code);
}

for (const [name, path] of Object.entries(COPIES)) {
  copyFileSync(`node_modules/${path}`, `static/engines/${name}`);
}

// The site checks each download against its hash, and its progress bar needs the real size.
const files = readdirSync('static/engines').map((name) => {
  const bytes = readFileSync(`static/engines/${name}`);
  return [name, { size: bytes.length, hash: createHash('sha256').update(bytes).digest('base64') }];
});
writeFileSync('src/lib/engines/stored/manifest.json', JSON.stringify(Object.fromEntries(files)));

// The same as scripts, for pages that cannot fetch.
mkdirSync('static/engines/packed');
for (const [name, { hash }] of files) {
  const packed = gzipSync(readFileSync(`static/engines/${name}`)).toString('base64');
  writeFileSync(
    `static/engines/packed/${name}.js`,
    `(self.towerstep_files??={})["${hash}"]="${packed}"`,
  );
}

const entry = Object.keys(ELEMENTS).map((name) => `src/element/${name}.ts`);
const chunks = await bundle(entry, 'cjs', {
  // As a library, it gets none of Vite's code for loading modules.
  lib: { entry, formats: ['cjs'] },
  output: {
    minifyInternalExports: true,

    entryFileNames: '[name].js',
    chunkFileNames: '[name].js',
  },
});
for (const name of readdirSync('static'))
  if (/^towerstep.*\.js$/.test(name)) rmSync(`static/${name}`);
for (const [file, text] of classicScripts(
  chunks,
  ELEMENTS,
  (code) => minifySync('start.js', code).code,
))
  writeFileSync(`static/${file}`, BANNER + text);

// These are copied and not bundled, so the bundler does not list them.
for (const name of ['node-inspect-extracted', 'tree-sitter-cpp', 'tree-sitter-java']) {
  licences.add(`## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`);
}
licences.add(
  '## Python\n\nPyodide holds CPython, under the PSF licence: https://docs.python.org/3/license.html\nThe source of Pyodide is at https://github.com/pyodide/pyodide',
);
writeFileSync('static/licences.md', ['# Licences', ...[...licences].sort()].join('\n\n'));
