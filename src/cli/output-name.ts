import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { destinationOf } from './replace-file';

export interface OutputKind {
  readonly command: string;
  readonly noun: string;
  readonly extension: string;
  /** How such a file is named, and how its bytes begin. */
  readonly name: RegExp;
  readonly start: RegExp;
  /** The kind of file that it is made from, and how that is named. */
  readonly source: string;
  readonly sourceName: { test(path: string): boolean };
}

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

function startOf(path: string): string {
  const start = Buffer.alloc(64);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString('latin1');
}

/** Why writing to `output` would lose someone's work, if it would. `sources` says what each file is. */
export async function objectionTo(
  output: string,
  kind: OutputKind,
  sources: readonly (readonly [path: string, what: string])[],
): Promise<string | undefined> {
  const existing = statSync(output, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return undefined;
  const [, source] = sources.find(([path]) => isSameFile(path, output)) ?? [];
  if (source) return `That is ${source}. Choose another name.`;

  const advice = `Choose a name that ends in ${kind.extension}.`;
  const destination = await destinationOf(output);
  if ([output, destination].some((path) => kind.sourceName.test(path.trimEnd()))) {
    return `That is ${kind.source}, which ${kind.command} never writes. ${advice}`;
  }
  if (!existing?.size || kind.name.test(destination)) return undefined;
  // Under any other name, only an earlier output may be replaced.
  if (kind.start.test(startOf(output))) return undefined;
  return `That file is not an earlier ${kind.noun}, and would be lost. ${advice}`;
}
