import { exampleIn, EXAMPLES, languageFor } from '$lib/editor/examples';
import { isBinary, replacedLines } from '$lib/editor/file-text';
import { languageOfFile, languageOfText } from '$lib/engines/languages';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import { LIMITS } from '$lib/recording/limits';
import { oneOf } from '$lib/settings/parsers';
import { exact } from '$lib/ui/numbers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Code } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { languageNamed, LANGUAGES } from './languages';
import { sizeOf } from './references';
import { didYouMean, Mistake } from './report';

/** A program of a lesson's, and where its author will find it. */
export interface ProgramSource {
  readonly name: string;
  readonly program: Program;
  /** Its file as the lesson names it, or the lesson's line before its first. */
  readonly origin: string | number;
}

/** The longest character is a line break of Windows in UTF-16. */
const MAX_BYTES = 4 * LIMITS.source + 4;
const TOO_LONG = `is over the limit of ${exact(LIMITS.source)} characters.`;

/** Between `:::player` and `:::` go a fenced program, and perhaps a second block with its input. */
export function fencedSource(
  { name, children }: ContainerDirective,
  code: string | undefined,
): ProgramSource {
  const blocks = children.filter((child): child is Code => child.type === 'code');
  const [block, input] = blocks;
  if (!block || blocks.length > 2 || blocks.length < children.length) {
    throw new Mistake(
      `Between :::${name} and ::: goes one fenced program, and then perhaps a fenced block of its input. Without a program, write ::${name}{…} with two colons.`,
    );
  }
  const named = code ?? block.lang?.replace(/[{:].*/, '');
  const language = named ? languageNamed(named) : languageOfText(block.value);
  if (!language)
    throw new Mistake(`Name the program’s language after its opening \`\`\`: ${LANGUAGES}.`);
  if (!block.value.trim()) throw new Mistake('The program is empty.');
  if (blocks.some(({ value }) => value.length >= LIMITS.source))
    throw new Mistake(`This block ${TOO_LONG}`);
  return {
    name: '',
    program: { language, source: `${block.value}\n`, input: input ? `${input.value}\n` : '' },
    origin: block.position?.start.line ?? 0,
  };
}

/** `code` is the language that the author asks for, and `usual` the reader's. */
export function exampleSource(
  given: string,
  code: string | undefined,
  usual: ProgramLanguage = 'python',
): ProgramSource {
  const name = oneOf(EXAMPLES).read(given);
  if (!name) throw new Mistake(`“${given}” is not an example. ${didYouMean(given, EXAMPLES)}`);
  const language = code === undefined ? languageFor(name, usual) : languageNamed(code);
  const source = exampleIn(language, name);
  if (!source) throw new Mistake(`The example ${name} is in Python only.`);
  return { name, program: { language, source, input: '' }, origin: name };
}

/** The programs and inputs that lie beside a lesson. */
export class ProgramFiles {
  /** Those that cannot be used are here too, so that a preview can watch for them. */
  readonly paths = new Set<string>();

  constructor(private readonly folder: string) {}

  source(file: string): ProgramSource {
    const language = languageOfFile(file);
    if (!language)
      throw new Mistake(
        `“${file}” is no program’s name. A file’s ends in .py, .js, .c, .cpp or .java.`,
      );
    const source = this.read(file);
    if (!source.trim()) throw new Mistake(`${file} is empty.`);
    return {
      name: basename(file.replaceAll('\\', '/')),
      program: { language, source, input: '' },
      origin: file,
    };
  }

  /** The name of a file, or the input itself, with `\n` between its lines. */
  input(text: string): string {
    return /^\S*\.(txt|in|dat|csv)$/i.test(text)
      ? this.read(text)
      : `${text.replaceAll('\\n', '\n')}\n`;
  }

  private read(file: string): string {
    const path = resolve(this.folder, file.replaceAll('\\', '/'));
    this.paths.add(path);
    const size = sizeOf(path);
    if (size === undefined) throw new Mistake(`There is no file at ${path} that can be read.`);
    if (size > MAX_BYTES) throw new Mistake(`${file} ${TOO_LONG}`);
    const text = legacyHookDecode(readFileSync(path), 'utf-8').replace(/\r\n?/g, '\n');
    if (text.length > LIMITS.source) throw new Mistake(`${file} ${TOO_LONG}`);
    if (isBinary(text) || replacedLines(text).length > 0)
      throw new Mistake(`${file} is not text in UTF-8. Save it as UTF-8.`);
    return text;
  }
}
