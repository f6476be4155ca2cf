import type { ProgramReport } from '../programs/judge-program';
import { followsPlan } from './diagnose';
import { edited, type Edit } from './edits';
import { repairsFor } from './repairs';

export interface Fix {
  readonly edits: readonly Edit[];
  readonly source: string;
}

const MAX_TRIES = 8;

/** A change to the program, but only one that has been seen to solve the puzzle, and by the plan. */
export async function findFix(
  { recording, solver }: ProgramReport,
  rerun: (source: string) => Promise<ProgramReport>,
): Promise<Fix | undefined> {
  const { solving, diagnosis, judgement } = solver?.deciding ?? {};
  const { program } = recording;
  if (!solving || diagnosis?.kind !== 'faults') return undefined;

  const { faults, roles } = diagnosis;
  const lines = program.source.split('\n');
  const listing = { lines, language: program.language, solving, roles, count: solving.count ?? '' };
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
    const mended = await rerun(source);
    const round = mended.verdict === 'solved' ? mended.solver?.deciding : undefined;
    if (!round?.first || !round.solving || round.judgement.disks < (judgement?.disks ?? 0))
      continue;
    const run = {
      ...round,
      first: round.first,
      solving: round.solving,
      recording: mended.recording,
    };
    if (await followsPlan(run, roles)) return { edits, source };
  }
  return undefined;
}
