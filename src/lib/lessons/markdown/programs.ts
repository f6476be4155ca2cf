import { scriptsFor, showFile } from '$lib/boards/file';
import {
  cutsIn,
  failureOf,
  ranOutOfInput,
  shortfallText,
  type Shortfall,
} from '$lib/player/recorded/shortfalls';
import type { ShownRecording } from '$lib/player/recorded/shown';
import type { Program, ProgramLanguage } from '$lib/recording/events';
import { readFile } from '$lib/recording/file';
import { MAX_FILE_BYTES } from '$lib/recording/limits';
import type { Recording } from '$lib/recording/recording';
import { flag } from '$lib/settings/parsers';
import type { Written } from '$lib/settings/schema';
import type { Directives } from 'mdast-util-directive';
import { exampleSource, fencedSource, ProgramFiles, type ProgramSource } from './program-source';
import { didYouMean, Mistake, type LessonReport } from './report';

/** Runs a program, and gives its recording's file. */
export type RecordProgram = (name: string, program: Program) => Promise<string>;

/** The settings that say which program is meant, and how it is run. */
export const PROGRAM_NAMES = ['program', 'example', 'code', 'input', 'name', 'fails'] as const;

export interface Recorded {
  readonly file: string;
  readonly shown: ShownRecording;
}

const MAX_RUNS = 200;

const EXTENSIONS = { python: 'py', javascript: 'js', c: 'c', cpp: 'cpp', java: 'java' };

function placed({ origin }: ProgramSource, shortfall: Shortfall): string {
  if (typeof origin === 'string') return shortfallText(origin, shortfall);
  const { line, reason } = shortfall;
  return line
    ? `At its line ${line}, which is line ${origin + line} of the lesson: ${reason}`
    : reason;
}

/** The programs of one lesson. Each is run once, however often it is shown. */
export class LessonPrograms {
  readonly files: ProgramFiles;
  /** What the page needs to play them. */
  readonly scripts = new Set<string>();
  private readonly named = new Map<string, ProgramSource>();
  private readonly failed = new Set<Recorded>();
  private carried = 0;

  constructor(
    folder: string,
    private readonly recordProgram: RecordProgram,
    private readonly report: LessonReport,
    /** The reader's, in a lesson that has `code-languages`. */
    private readonly code?: ProgramLanguage,
    private readonly runs = new Map<string, Recorded>(),
  ) {
    this.files = new ProgramFiles(folder);
  }

  /** @throws Mistake */
  sourceOf(node: Directives, { program, example, code, input, name }: Written): ProgramSource {
    const isFenced = node.type === 'containerDirective';
    if ([isFenced || undefined, program, example].filter((one) => one !== undefined).length > 1)
      throw new Mistake('Give one program: a fenced block, or program=, or example=.');
    let source = isFenced
      ? fencedSource(node, code)
      : example === undefined
        ? this.sourceNamed(program ?? '')
        : this.example(example, code);
    if (input !== undefined) {
      if (isFenced && source.program.input)
        throw new Mistake('Give the input once: as a block, or with input=.');
      source = { ...source, program: { ...source.program, input: this.files.input(input) } };
    }
    if (!name) return source;
    if (this.named.has(name)) throw new Mistake(`Another program has the name “${name}”.`);
    this.named.set(name, (source = { ...source, name }));
    return source;
  }

  /** @throws Mistake */
  example(name: string, code: string | undefined): ProgramSource {
    return exampleSource(name, code, this.code);
  }

  /** One that was given this name further up, or else a file. @throws Mistake */
  sourceNamed(name: string): ProgramSource {
    const source = this.named.get(name);
    if (source || name.includes('.') || this.named.size === 0)
      return source ?? this.files.source(this.fileNamed(name));
    throw new Mistake(
      `No program above has the name “${name}”. ${didYouMean(name, [...this.named.keys()])}`,
    );
  }

  /** @throws Mistake if it fails, and `fails` does not ask for that. */
  async record(source: ProgramSource, node: Directives, fails?: string): Promise<Recorded> {
    const recorded = await this.run(source);
    const { recording } = recorded.shown.run;
    const failure = failureOf(recording);
    const mayFail = fails !== undefined && flag.read(fails) !== false;
    if (failure && !mayFail && this.failed.has(recorded))
      throw new Mistake('This program fails, as is said above.');
    if (failure && !mayFail) this.failed.add(recorded);
    if (failure && recording.ending.kind === 'unsupported')
      throw new Mistake(placed(source, failure));
    if (failure && !mayFail) {
      const advice =
        !source.program.input && ranOutOfInput(recording)
          ? ' Give it input with input="…".'
          : node.name === 'player'
            ? ' To show the failure, add “fails” to the settings.'
            : '';
      throw new Mistake(
        `The program fails. ${placed(source, failure).replace(/(?<=[^.?!])$/, '.')}${advice}`,
      );
    }
    if (mayFail && !failure)
      this.report.warn(node, 'This program is marked “fails”, but it does not.');
    for (const cut of cutsIn(recording)) this.report.warn(node, placed(source, cut));
    return recorded;
  }

  /** For a run that is not shown. */
  async recordingOf(program: Program): Promise<Recording> {
    return readFile(await this.recordProgram('', program)).recording;
  }

  /** Counts a recording that goes into the page. @throws Mistake */
  carry({ file, shown }: Recorded): void {
    for (const script of scriptsFor(shown)) this.scripts.add(script);
    if ((this.carried += file.length) > MAX_FILE_BYTES) {
      throw new Mistake(
        `With this one, the recordings are over the limit of ${MAX_FILE_BYTES / 1e6} MB in all. Give the programs less to do.`,
      );
    }
  }

  /** `sort.*` is the file in the reader's language. */
  private fileNamed(name: string): string {
    if (!name.endsWith('.*')) return name;
    if (this.code) return name.slice(0, -1) + EXTENSIONS[this.code];
    throw new Mistake(
      `“${name}” needs the front matter to list its languages, as in code-languages: python, java.`,
    );
  }

  private async run({ name, program }: ProgramSource): Promise<Recorded> {
    const key = JSON.stringify([name, program]);
    const known = this.runs.get(key);
    if (known) return known;
    if (this.runs.size === MAX_RUNS)
      throw new Mistake(`A lesson may run programs up to ${MAX_RUNS} times.`);
    try {
      const file = await this.recordProgram(name, program);
      const recorded = { file, shown: await showFile(file) };
      this.runs.set(key, recorded);
      return recorded;
    } catch (error) {
      throw new Mistake(`The program could not be recorded. ${(error as Error).message}`);
    }
  }
}
