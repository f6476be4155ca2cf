import type { ProgramReport } from '../programs/judge-program';
import { edited, repairsFor, type Edit } from './repairs';

export interface Fix {
  readonly edits: readonly Edit[];
  readonly source: string;
}

const MAX_TRIES = 8;

/** A change to the program, but only one that has been seen to make it solve the puzzle. */
export async function findFix(
  { recording, solver }: ProgramReport,
  rerun: (source: string) => Promise<ProgramReport>,
): Promise<Fix | undefined> {
  const { signature, deciding } = solver ?? {};
  const { program } = recording;
  const { definition } = deciding?.first ?? {};
  if (!signature || !definition || deciding?.diagnosis?.kind !== 'faults') return undefined;

  const { faults, roles } = deciding.diagnosis;
  const lines = program.source.split('\n');
  const listing = { lines, isPython: program.language === 'python', signature, roles, definition };
  const combinations = faults.reduce<Edit[][]>(
    (sofar, fault) =>
      sofar.flatMap((edits) => repairsFor(fault, listing).map((edit) => [...edits, edit])),
    [[]],
  );
  const tried = new Set([program.source]);
  for (const edits of combinations) {
    const source = edited(lines, edits);
    if (tried.has(source) || tried.size > MAX_TRIES) continue;
    tried.add(source);
    const { verdict, solver: mended } = await rerun(source);
    if (verdict === 'solved' && mended?.deciding.judgement.disks === deciding.judgement.disks)
      return { edits, source };
  }
  return undefined;
}
