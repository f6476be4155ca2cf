import type { Study } from '../programs/study';
import { edited, repairsFor, type Edit } from './repairs';

export interface Fix {
  readonly edits: readonly Edit[];
  readonly source: string;
}

const MAX_TRIES = 8;

/** A change to the program, but only one that has been seen to make it solve the puzzle. */
export async function findFix(
  { job, history, puzzle }: Study,
  rerun: (source: string) => Promise<Study>,
): Promise<Fix | undefined> {
  const { signature, deciding } = puzzle ?? {};
  const definition = history.definitions.find(({ name, line, lastLine }) => {
    const entered = deciding?.first?.entry.line ?? 0;
    return name === signature?.name && line <= entered + 1 && entered <= lastLine;
  });
  if (!signature || !definition || deciding?.diagnosis?.kind !== 'faults') return undefined;

  const { faults, roles } = deciding.diagnosis;
  const lines = job.source.split('\n');
  const program = { lines, isPython: job.language === 'python', signature, roles, definition };
  const combinations = faults.reduce<Edit[][]>(
    (sofar, fault) =>
      sofar.flatMap((edits) => repairsFor(fault, program).map((edit) => [...edits, edit])),
    [[]],
  );
  const tried = new Set([job.source]);
  for (const edits of combinations) {
    const source = edited(lines, edits);
    if (tried.has(source) || tried.size > MAX_TRIES) continue;
    tried.add(source);
    const { verdict, puzzle: mended } = await rerun(source);
    if (verdict === 'solved' && mended?.deciding.judgement.disks === deciding.judgement.disks)
      return { edits, source };
  }
  return undefined;
}
