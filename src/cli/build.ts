import { languageTag } from '$lib/settings/parsers';
import { scormPackage } from '$lib/sharing/scorm-package';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, format, parse } from 'node:path';
import { readFlags } from './flags';
import { fileError } from './input';
import { pageOf, readLesson } from './lesson';
import { readFlag, UsageError } from './usage';

/** By way of a second file, so that a failure never leaves half an output. */
function replaceFile(path: string, content: string | Uint8Array): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device, such as /dev/stdout, has to be written to and not replaced.
  if (existing && !existing.isFile()) return writeFileSync(path, content);
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

export async function build(args: string[]): Promise<void> {
  const { values, switches, positionals } = readFlags(args, ['output', 'lang'], ['scorm']);
  const [file, extra] = positionals;
  if (file === undefined)
    throw new UsageError('Name the lesson, as in “towerstep build lesson.md”.');
  if (extra !== undefined) {
    throw new UsageError(`build takes one lesson. To name the output, use “-o ${extra}”.`);
  }
  const scorm = switches.has('scorm');
  const output =
    values.output ?? format({ ...parse(file), base: '', ext: scorm ? '.zip' : '.html' });

  const lesson = await readLesson(file, readFlag('--lang', values.lang, languageTag));
  const page = pageOf(lesson, { scorm });
  try {
    if (isSameFile(file, output))
      throw new Error('That is the lesson itself. Choose another name.');
    replaceFile(output, scorm ? scormPackage(lesson.title, page) : page);
  } catch (error) {
    throw fileError(output, error);
  }
  console.error(`Wrote ${output}`);
}
