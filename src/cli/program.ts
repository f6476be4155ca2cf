import { isBinary, replacedLines } from '$lib/editor/file-text';
import { languageOfFile } from '$lib/engines/languages';
import type { Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
import { bench } from '$lib/workbench/words/en/bench';
import { nameOf, OverLimit } from './input';
import { openText } from './text-source';
import { InputError } from './usage';

/** The longest character is a line break of Windows in UTF-16. The rest is a byte order mark. */
const MAX_BYTES = 4 * LIMITS.source + 4;

async function readText(file: string | undefined): Promise<string> {
  const tooLong = new InputError(
    `${nameOf(file)}: It is over the limit of ${exact(LIMITS.source)} characters.`,
  );
  const source = await openText(file, MAX_BYTES).catch((error) => {
    throw error instanceof OverLimit ? tooLong : error;
  });
  const text = [...source.chunks()].join('').replace(/\r\n?/g, '\n');
  if (text.length > LIMITS.source) throw tooLong;
  return text;
}

function tellOfReplaced(file: string | undefined, text: string): void {
  const lines = replacedLines(text);
  if (lines.length > 0) console.error(bench.replaced(nameOf(file), lines));
}

/** `inputFile` is `-` for standard input. Without one, the program's input is empty. */
export async function readProgram(file: string, inputFile: string | undefined): Promise<Program> {
  const source = await readText(file);
  const language = languageOfFile(file);
  if (!language) {
    throw new InputError(`${file}: A program’s name has to end in .py, .js, .c, .cpp or .java.`);
  }
  if (!source.trim()) throw new InputError(`${file}: It is empty.`);
  if (isBinary(source)) {
    throw new InputError(
      `${file}: It is not a text file. Save the program as plain text in UTF-8.`,
    );
  }
  tellOfReplaced(file, source);
  if (inputFile === undefined) return { language, source, input: '' };
  if (inputFile === '-' && process.stdin.isTTY) {
    console.error('Type the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter).');
  }
  const inputName = inputFile === '-' ? undefined : inputFile;
  const input = await readText(inputName);
  tellOfReplaced(inputName, input);
  return { language, source, input };
}
