import { mendedAfter } from '$lib/editor/pasted/mend';
import { languageOfFile } from '$lib/engines/languages';
import { EngineThreads } from '$lib/engines/node/host';
import type { Program } from '$lib/recording/events';
import { FILE_ENDING, fileText } from '$lib/recording/file';
import { MAX_FILE_BYTES } from '$lib/recording/limits';
import type { Recording } from '$lib/recording/recording';
import { cutsIn, failureOf, ranOutOfInput, shortfallText } from '$lib/player/recorded/shortfalls';
import { exact } from '$lib/ui/numbers';
import { bench } from '$lib/workbench/words/en/bench';
import { basename, format, parse } from 'node:path';
import { readFlags } from './flags';
import { fileError } from './input';
import { isClosedPipe, print } from './output';
import { objectionTo, type OutputKind } from './output-name';
import { readProgram } from './program';
import { replaceFile } from './replace-file';

import { engineSource } from './built';
import { InputError, UsageError } from './usage';

const RECORDING: OutputKind = {
  command: 'record',
  noun: 'recording',
  extension: FILE_ENDING,
  name: /\.towerstep\.json$/i,
  start: /"format":\s*"towerstep-recording"/,
  source: 'a program’s file',
  sourceName: { test: (path) => languageOfFile(path) !== undefined },
};

const PAGE: OutputKind = {
  ...RECORDING,
  noun: 'page',
  extension: '.html',
  name: /\.html?$/i,
  start: /^<!doctype html>\n<html lang=/,
};

const HOW_TO_MEND = 'The site’s page “Your code” mends it in one click.';

async function checkOutput(
  output: string,
  kind: OutputKind,
  file: string,
  input: string | undefined,
): Promise<void> {
  const sources: [string, string][] = [[file, 'the program itself']];
  if (input && input !== '-') sources.push([input, 'the program’s input']);
  try {
    const objection = await objectionTo(output, kind, sources);
    if (objection) throw new Error(objection);
  } catch (error) {
    throw fileError(output, error);
  }
}

async function run(
  file: string,
  program: Program,
): Promise<{ recording: Recording; text: string }> {
  const threads = new EngineThreads(engineSource());
  const recording = await threads
    .record(program)
    .catch(({ message }: Error) => {
      throw new InputError(`${file}: It could not be recorded. ${message}`);
    })
    .finally(() => threads.close());
  const text = fileText(basename(file), recording);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    throw new InputError(
      `${file}: Its recording would be over the limit of ${exact(MAX_FILE_BYTES)} bytes.`,
    );
  }
  return { recording, text };
}

function summary(output: string, { calls }: Recording, isWhole: boolean, isPage: boolean): string {
  // The main program is no call to its author.
  const count = Math.max(0, calls.length - 1);
  const size = `${exact(count)} ${count === 1 ? 'call' : 'calls'}${isWhole ? '' : ', as far as it was recorded'}`;
  if (isPage) return `Wrote ${output} (${size}). It plays with no network.`;
  const src = basename(output).replace(/[%#?"&]/g, encodeURIComponent);
  return `Wrote ${output} (${size}).
Play it in a page that loads towerstep.js, with the other towerstep-*.js files beside it:
  <towerstep-player src="${src}"></towerstep-player>`;
}

export async function record(args: string[]): Promise<void> {
  const { values, switches, positionals } = readFlags(args, ['input', 'output'], ['html']);
  const [file, extra] = positionals;
  if (!file || file === '-') {
    throw new UsageError('Name the program’s file, as in “towerstep record fib.py”.');
  }
  if (extra !== undefined) {
    throw new UsageError(
      `record takes one program, and not also “${extra}”. Name its input with --input, and the output with -o.`,
    );
  }
  for (const [name, value] of Object.entries(values)) {
    if (value.trim() === '') throw new UsageError(`--${name} needs a value.`);
  }
  const kind = switches.has('html') ? PAGE : RECORDING;
  const { input, output = format({ ...parse(file), base: '', ext: kind.extension }) } = values;

  const program = await readProgram(file, input);
  if (output !== '-') await checkOutput(output, kind, file, input);
  const { recording, text } = await run(file, program);
  const shortfalls = [...cutsIn(recording), failureOf(recording)].flatMap((one) =>
    one ? shortfallText(file, one) : [],
  );
  const mended = mendedAfter(recording);
  const cause = mended ? [`${file}: ${bench.pasted.why(mended.causes)} ${HOW_TO_MEND}`] : [];
  if (recording.ending.kind === 'unsupported') {
    throw new InputError([shortfalls.at(-1), ...cause, 'Nothing was written.'].join('\n'));
  }
  for (const message of [...shortfalls, ...cause]) console.error(message);
  if (input === undefined && ranOutOfInput(recording)) {
    console.error('The program was given no input. Name a file of it with --input.');
  }
  process.exitCode = shortfalls.length > 0 ? 1 : 0;

  const content =
    kind === PAGE ? await (await import('./recording-page')).recordingPage(text) : text;
  if (output === '-') return print([content]);
  try {
    await replaceFile(output, [content]);
  } catch (error) {
    if (isClosedPipe(error)) return;
    throw fileError(output, error);
  }
  console.error(summary(output, recording, shortfalls.length === 0, kind === PAGE));
}
