import type { Ending, Program } from '$lib/recording/events';
import type { Engine, Files, Wire } from '../protocol';
import { Tape } from '../tape';
import { Language, Parser } from 'web-tree-sitter';
import { withAdvice } from './advice';
import { lowerC } from './c/front-end';
import { lens } from './core/lens';
import { Library } from './core/library';
import { Exit, Machine, Thrown } from './core/machine';
import { Mistake } from './core/mistake';
import { checkProgram } from './core/program';
import { bytesOfText, type Tagged } from './core/values';
import { lowerJava } from './java/front-end';
import { cTables } from './library/c';
import { cppTables } from './library/cpp';
import { Input } from './library/input';
import { javaTables } from './library/java';
import { refusePastedCharacters } from './lowering';

function execute(parser: Parser, { language, source, input }: Program, wire: Wire): Ending {
  const isJava = language === 'java';
  const tape = new Tape<Tagged>(lens, wire.send, (limit) => {
    wire.end({ kind: 'limit', limit });
    throw new Exit();
  });
  const machine = new Machine(tape, isJava);
  const tablesOf = isJava ? javaTables : language === 'cpp' ? cppTables : cTables;
  const stdin = new Input(isJava ? input : bytesOfText(input));
  const library = new Library(tablesOf(machine, stdin));

  let ending: Ending = { kind: 'finished' };
  try {
    refusePastedCharacters(source);
    const declarations = isJava
      ? lowerJava(parser, source)
      : lowerC(parser, source, language === 'cpp', (name) => library.hasType(name));
    const { definitions, run } = checkProgram(declarations, library, machine);
    tape.tell(['outline', definitions]);
    if (run) run();
    else ending = { kind: 'error', message: 'The program has no main function.' };
  } catch (error) {
    if (error instanceof Thrown)
      ending = { kind: 'error', message: library.tables.uncaught(error.thrown), line: error.line };
    else if (error instanceof Mistake) {
      const line = error.line || machine.current.site.line || undefined;
      const text = source.split('\n')[(line ?? 0) - 1] ?? '';
      ending = { kind: error.kind, message: withAdvice(error, text, stdin), line };
    } else if (!(error instanceof Exit)) throw error;
  } finally {
    try {
      machine.recorder.at();
    } catch {
      // What was still held back has passed the limit on output, which has been reported.
    }
    tape.flush();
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
  return (job, wire) => wire.end(execute(parser, job, wire));
}
