import { languageOfFile } from '$lib/engines/languages';
import type { Program } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import { exact } from '$lib/ui/numbers';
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

/** `inputFile` is `-` for standard input. Without one, the program's input is empty. */
export async function readProgram(file: string, inputFile: string | undefined): Promise<Program> {
  const source = await readText(file);
  const language = languageOfFile(file);
  if (!language) {
    throw new InputError(`${file}: A program’s name has to end in .py, .js, .c, .cpp or .java.`);
  }
  if (!source.trim()) throw new InputError(`${file}: It is empty.`);
  if (inputFile === undefined) return { language, source, input: '' };
  if (inputFile === '-' && process.stdin.isTTY) {
    console.error('Type the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter).');
  }
  return { language, source, input: await readText(inputFile === '-' ? undefined : inputFile) };
}
