import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROGRAMS = fileURLToPath(new URL('../programs', import.meta.url));
const EXTENSIONS = { python: '.py', javascript: '.js', c: '.c', cpp: '.cpp', java: '.java' };
const STUBS = ['-I', join(PROGRAMS, 'stubs'), '-include', 'visual-studio.h'];
/** Starting the JVM takes longer than any of these programs, so it is tuned to start quickly. */
const QUICK_JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
const VOID_MAIN = /\bvoid(?=\s+main\s*\()/;
const TIME_LIMIT_MS = 50_000;

/**
 * The learners' programs in one language, by name. `file` is an absolute path, `input` is '' for a
 * program that reads none, and `expected` is its entry in verdicts.json.
 */
export function programsIn(language) {
  const folder = join(PROGRAMS, language);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const verdicts = JSON.parse(read('verdicts.json'));
  return readdirSync(folder)
    .filter((entry) => entry.endsWith(EXTENSIONS[language]))
    .sort()
    .map((entry) => {
      const name = basename(entry, EXTENSIONS[language]);
      return {
        name,
        file: join(folder, entry),
        source: read(entry),
        input: existsSync(join(folder, `${name}.in`)) ? read(`${name}.in`) : '',
        output: read(`${name}.out`),
        expected: verdicts[entry],
      };
    });
}

/** What the real tool prints on standard output. Rejects if the program fails to build or run. */
export async function runReal(language, source, input = '') {
  const { file, text = source, build, run, anyStatus } = recipe(language, source);
  const cwd = await mkdtemp(join(tmpdir(), 'towerstep-program-'));
  try {
    await writeFile(join(cwd, file), text);
    if (build) await execute(build, { cwd });
    return await execute(run, { cwd, input, anyStatus });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** `java FILE` starts the first class, so one that starts the right class is put in front. */
function withMainFirst(source) {
  const above = source.slice(0, source.indexOf('void main'));
  const isOutermost = ({ index }) =>
    above.slice(0, index).split('{').length === above.slice(0, index).split('}').length;
  const classes = [...above.matchAll(/^(?:\w+ )*(?:class|interface|enum|record) (\w+)/gm)].filter(
    isOutermost,
  );
  if (classes.length < 2) return source;
  const [{ index }, [, name]] = [classes[0], classes.at(-1)];
  const launcher = `class Launcher { public static void main(String[] all) throws Throwable { ${name}.main(all); } }`;
  return `${source.slice(0, index)}${launcher} ${source.slice(index)}`;
}

function recipe(language, source) {
  switch (language) {
    case 'python':
      return { file: 'main.py', run: ['python3', 'main.py'] };
    case 'javascript':
      return { file: 'main.cjs', run: [process.execPath, 'main.cjs'] };
    case 'c':
      return {
        file: 'main.c',
        build: ['gcc', '-std=gnu11', '-w', ...STUBS, 'main.c', '-o', 'main', '-lm'],
        run: ['./main'],
        anyStatus: VOID_MAIN.test(source),
      };
    case 'cpp':
      return {
        file: 'main.cpp',
        // Turbo C++ and Visual Studio accept `void main`; no flag makes g++ do so.
        text: source.replace(VOID_MAIN, 'int'),
        build: ['g++', '-std=gnu++17', '-w', ...STUBS, 'main.cpp', '-o', 'main'],
        run: ['./main'],
      };
    case 'java':
      return {
        file: 'Main.java',
        text: withMainFirst(source),
        run: ['java', ...QUICK_JVM, 'Main.java'],
      };
    default:
      throw new RangeError(`No real tool for ${language}`);
  }
}

function execute([command, ...args], { cwd, input = '', anyStatus = false }) {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, LC_ALL: 'C.UTF-8', FORCE_COLOR: '0' };
    const child = spawn(command, args, { cwd, env, timeout: TIME_LIMIT_MS });
    let stdout = '';
    let stderr = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.on('error', reject);
    child.on('close', (status, signal) => {
      if (status === 0 || (anyStatus && !signal)) resolve(stdout);
      else reject(new Error(`${command} ended with ${signal ?? `status ${status}`}\n${stderr}`));
    });
    // A program may end without reading its input.
    child.stdin.on('error', (error) => error.code === 'EPIPE' || reject(error));
    child.stdin.end(input);
  });
}

/** What each of the page's examples should print, in any language. */
export const EXAMPLE_OUTPUT = {
  'hanoi-outline': /^$/,
  hanoi: /^(Move disk \d from . to .\n){7}$/,
  factorial: /^24\n$/,
  fibonacci: /^5\n$/,
  'fibonacci-memo': /^5\n$/,
  'binary-search': /^6\n$/,
  power: /^1024\n$/,
  'list-sum': /^15\n$/,
  palindrome: /^[Tt]rue\n$/,
  'merge-sort': /^1 2 3 4 5 6 7 8 ?\n$/,
  quicksort: /^1 2 3 4 5 6 7 8 ?\n$/,
  permutations: /^abc\nacb\nbac\nbca\ncba\ncab\n$/,
  queens: /^\.Q\.\.\n\.\.\.Q\nQ\.\.\.\n\.\.Q\.\n$/,
  maze: /^######\n#\*\*\*\.#\n#\.#\*##\n#\.#\*E#\n######\n$/,
  'tree-height': /^3\n$/,
  'reverse-list': /^5\n4\n3\n2\n1\n$/,
  koch: /^$/,
  'fractal-tree': /^$/,
};

/** Programs of a data-structures course, each with its file's name. */
export function secondYear() {
  const folder = join(PROGRAMS, 'second-year');
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  return readdirSync(folder)
    .filter((file) => !/\.(in|out)$/.test(file))
    .map((file) => {
      const [name, language] = file.split('.');
      return [
        file,
        { language, source: read(file), input: read(`${name}.in`), output: read(`${name}.out`) },
      ];
    });
}
