// The real engines, run in this process and so without their sandbox: only for programs of our own.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { compiledEngine } from '$lib/engines/compiled/engine';
import { javascriptEngine } from '$lib/engines/javascript/engine';
import { ENGINES } from '$lib/engines/languages';
import { pythonEngine } from '$lib/engines/python/engine';
import { work } from '$lib/engines/sandbox/worker';
import { History } from '$lib/hanoi/programs/history';
import { study } from '$lib/hanoi/programs/study';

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

export async function runProgram(language, source, input = '') {
  const job = { language, source, input };
  const history = new History();
  let ending;
  const reusable = await work(await (warm[language] ??= BOOT[language]()), job, (report) => {
    if (report.kind === 'events') history.add(report.json);
    else ending = report.ending;
  });
  if (!reusable) warm[language] = undefined;
  return study(job, history, ending);
}
