import type { Ending, Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import type { Engine, Files, Observer, RunOptions } from '../protocol';
import { Language, Parser } from 'web-tree-sitter';
import { blamingSemicolons, withAdvice } from './advice';
import { lowerC } from './c/front-end';
import { Library, own } from './core/library';
import { Machine, Thrown } from './core/machine';
import { Exit, ProgramError } from './core/errors';
import { checkProgram, type CheckedProgram } from './core/program';
import type { Declaration } from './core/syntax';
import { bytesOfText } from './core/values';
import { lowerJava } from './java/front-end';
import { doubtingWhatWeLack } from './lacking';
import { cTables } from './library/c';
import { cppTables, LACKING_TEMPLATES } from './library/cpp';
import { Input } from './library/input';
import { javaTables } from './library/java';
import { JAVA_EXCEPTIONS } from './library/java-exceptions';
import { StandardSource } from './library/standard';
import { refusePastedCharacters } from './lowering';

const SOURCES = import.meta.glob<string>('./library/source/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const sourcesIn = (extension: RegExp): string[] =>
  Object.entries(SOURCES).flatMap(([path, text]) => (extension.test(path) ? text : []));

const STANDARD = {
  c: new StandardSource(sourcesIn(/\.c$/)),
  cpp: new StandardSource(sourcesIn(/\.c(pp)?$/)),
  java: new StandardSource([...sourcesIn(/\.java$/), JAVA_EXCEPTIONS]),
};

/** What a program may contain that we run a little differently. */
const DOUBTS = [
  [
    /\blong\s+double\b|\b(sqrt|cbrt|pow|exp|log\d*|a?(sin|cos|tan2?)|hypot)l\s*\(/,
    'long double is run as double, as in Visual Studio. gcc keeps a few more digits.',
  ],
  [
    /\(\(\s*_*(packed|aligned)|#\s*pragma\s+pack\b/,
    'sizeof takes no notice of packing or alignment that is asked for.',
  ],
] as const;

/** A new machine, and the way to check a program for it. */
function prepare(
  parser: Parser,
  { language, source: written, input, seconds, clock }: Program & RunOptions,
  observer: Observer,
): { machine: Machine; library: Library; stdin: Input; check(source: string): CheckedProgram } {
  const isJava = language === 'java';
  const machine = new Machine(observer, isJava, seconds, clock);
  const stdin = new Input(isJava ? input : bytesOfText(input));
  const library = new Library(
    language === 'cpp'
      ? cppTables(machine, stdin, written)
      : (isJava ? javaTables : cTables)(machine, stdin),
  );
  const standard = STANDARD[library.language];
  const known = {
    isType: (name: string) => library.hasType(name) || standard.hasType(name),
    isTemplate: (name: string) =>
      !!own(library.tables.types, name)?.parameters ||
      standard.textOf(name).startsWith('template') ||
      LACKING_TEMPLATES.test(name),
  };
  const lower = (text: string, isLibrary = false): Declaration[] =>
    isJava ? lowerJava(parser, text, isLibrary) : lowerC(parser, text, language === 'cpp', known);
  function check(source: string): CheckedProgram {
    refusePastedCharacters(source);
    return doubtingWhatWeLack(source, isJava, () =>
      checkProgram(lower(source), library, machine, (name) =>
        standard.declarationsOf(name, (text) => lower(text, true)),
      ),
    );
  }
  return { machine, library, stdin, check };
}

function execute(parser: Parser, program: Program, observer: Observer): Ending {
  const { source } = program;
  const { machine, library, stdin, check } = prepare(parser, program, observer);
  const checkAfresh = (text: string): unknown => prepare(parser, program, observer).check(text);

  let ending: Ending = { kind: 'finished' };
  try {
    const { definitions, run } = blamingSemicolons(source, check, checkAfresh);
    for (const definition of definitions) observer.observe(['define', definition]);
    for (const [sign, note] of DOUBTS) if (run && sign.test(source)) machine.note(note);
    if (run) run();
    else ending = { kind: 'error', message: 'The program has no main function.' };
  } catch (error) {
    if (error instanceof Thrown)
      ending = { kind: 'error', message: library.tables.uncaught(error.thrown), line: error.line };
    else if (error instanceof ProgramError) {
      const line = error.line || machine.line || undefined;
      const text = source.split('\n')[(line ?? 0) - 1] ?? '';
      ending = { kind: error.kind, message: withAdvice(error, text, stdin), line };
    } else if (/call stack|recursion/i.test(String(error)) && machine.depth < LIMITS.depth / 10)
      // It is our own stack that has run out, and no fault of the program's recursion.
      ending = {
        kind: 'unsupported',
        message: 'brackets, blocks or data nested this deeply',
        line: machine.line || undefined,
      };
    else if (!(error instanceof Exit)) throw error;
  } finally {
    try {
      machine.tracer.output.release();
    } catch {
      // What was still held back has passed the limit on output, which has been reported.
    }
  }
  return ending;
}

/** C, C++ and Java. It is given the grammar of one or the other. */
export async function compiledEngine(files: Files): Promise<Engine> {
  await Parser.init({ wasmBinary: files['tree-sitter.wasm'], locateFile: (name: string) => name });
  const grammar = files['java.wasm'] ?? files['cpp.wasm'];
  const parser = new Parser().setLanguage(
    await Language.load(new Uint8Array(grammar as ArrayBuffer)),
  );
  return (program, observer) => observer.end(execute(parser, program, observer));
}
