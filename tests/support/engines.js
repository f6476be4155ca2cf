// The real engines, run in this process and so without their sandbox: only for programs of our own.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { compiledEngine } from '$lib/engines/compiled/engine';
import { javascriptEngine } from '$lib/engines/javascript/engine';
import { ENGINES } from '$lib/engines/languages';
import { pythonEngine } from '$lib/engines/python/engine';
import { runProgram as runIn } from '$lib/engines/run-program';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { Recording } from '$lib/recording/recording';

const filesOf = (language) =>
  Object.fromEntries(
    ENGINES[language].others.map((name) => [name, readFileSync(`build/engines/${name}`)]),
  );

const BOOT = {
  python: async () => pythonEngine(await loadPyodide()),
  c: () => compiledEngine(filesOf('c')),
  cpp: () => compiledEngine(filesOf('cpp')),
  java: () => compiledEngine(filesOf('java')),
  javascript: () => javascriptEngine(filesOf('javascript')),
};

const warm = {};

export const engineOf = (language) => (warm[language] ??= BOOT[language]());

export async function record(language, source, input = '', options = {}) {
  const recording = new Recording({ language, source, input });
  const engine = await engineOf(language);
  let fault;
  const reusable = await runIn(engine, { ...recording.program, ...options }, (report) => {
    if (report.kind === 'ending') return (recording.ending = report.ending);

    try {
      recording.addBatch(report.json);
    } catch (error) {
      fault ??= new Error(`${error.message}: ${report.json.slice(0, 2000)}`);
    }
  });
  if (!reusable) warm[language] = undefined;
  if (fault) throw fault;
  return recording;
}

export async function runProgram(language, source, input) {
  const recording = await record(language, source, input);
  return { ...(await judgeProgram(recording)), ending: recording.ending };
}
