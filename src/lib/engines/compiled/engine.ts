import type { Ending, Program } from '$lib/recording/events';
import type { Engine, Files, Observer, RunOptions } from '../protocol';
import { Language, Parser } from 'web-tree-sitter';
import { blamingSemicolons, withAdvice } from './advice';
import { lowerC } from './c/front-end';
import { Library } from './core/library';
import { Machine, Thrown } from './core/machine';
import { Exit, ProgramError } from './core/errors';
import { checkProgram, type CheckedProgram } from './core/program';
import { bytesOfText } from './core/values';
import { lowerJava } from './java/front-end';
import { cTables } from './library/c';
import { cppTables } from './library/cpp';
import { Input } from './library/input';
import { javaTables } from './library/java';
import { refusePastedCharacters } from './lowering';

/** A new machine, and the way to check a program for it. */
function prepare(
  parser: Parser,
  { language, input, seconds }: Program & RunOptions,
  observer: Observer,
): { machine: Machine; library: Library; stdin: Input; check(source: string): CheckedProgram } {
  const isJava = language === 'java';
  const machine = new Machine(observer, isJava, seconds);
  const tablesOf = isJava ? javaTables : language === 'cpp' ? cppTables : cTables;
  const stdin = new Input(isJava ? input : bytesOfText(input));
  const library = new Library(tablesOf(machine, stdin));
  function check(source: string): CheckedProgram {
    refusePastedCharacters(source);
    const declarations = isJava
      ? lowerJava(parser, source)
      : lowerC(parser, source, language === 'cpp', (name) => library.hasType(name));
    return checkProgram(declarations, library, machine);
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
    if (run) run();
    else ending = { kind: 'error', message: 'The program has no main function.' };
  } catch (error) {
    if (error instanceof Thrown)
      ending = { kind: 'error', message: library.tables.uncaught(error.thrown), line: error.line };
    else if (error instanceof ProgramError) {
      const line = error.line || machine.line || undefined;
      const text = source.split('\n')[(line ?? 0) - 1] ?? '';
      ending = { kind: error.kind, message: withAdvice(error, text, stdin), line };
    } else if (!(error instanceof Exit)) throw error;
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
