import './prepare-worker';
import { serve } from '../sandbox/worker';
import { loadPyodide } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { pythonEngine } from './engine';

serve(async (files) => {
  // There is no network in here, so Pyodide is handed the files that the page sent.
  const denied = self.fetch;
  self.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, '')], {
      headers: { 'content-type': 'application/wasm' },
    });
  const pyodide = await loadPyodide({
    indexURL: 'https://engine.invalid/',
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    jsglobals: {},
  });
  self.fetch = denied;
  return pythonEngine(pyodide);
});
