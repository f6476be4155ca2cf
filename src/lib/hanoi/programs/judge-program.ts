import type { Roles } from '$lib/hanoi/diagnosis/roles';
import type { Recording } from '$lib/recording/recording';
import { readPacked as readHere, type ReadPacked } from './packed-moves';
import { findSolver, type SolverSearch } from './solver-report';

export type Verdict =
  'solved' | 'illegal' | 'unfinished' | 'finished' | 'error' | 'unsupported' | 'limit';

/** What there is to say about one run of a program. */
export interface ProgramReport extends SolverSearch {
  readonly recording: Recording;
  readonly verdict: Verdict;
  /** The first illegal move, from 1. */
  readonly move: number | undefined;
  /** The first line blamed. Something missing has no line. */
  readonly line: number | undefined;
}

export interface JudgeOptions {
  /** The learner's own word on which parameter has which role. */
  readonly roles?: Roles;
  /** For a page that reads a long text elsewhere. */
  readonly readPacked?: ReadPacked;
}

export async function judgeProgram(
  recording: Recording,
  { roles, readPacked = readHere }: JudgeOptions = {},
): Promise<ProgramReport> {
  const { ending } = recording;
  const search = await findSolver(recording, readPacked, roles);
  const { judgement, diagnosis } = search.solver?.deciding ?? {};
  const faults = diagnosis?.kind === 'faults' ? diagnosis.faults : [];

  // An illegal move comes before whatever stopped the program later.
  let verdict: Verdict = judgement?.verdict ?? 'finished';
  if (verdict === 'unfinished' && search.solver?.isCut) verdict = 'finished';
  if (verdict !== 'illegal' && ending.kind !== 'finished') {
    verdict = ending.kind === 'stopped' ? 'limit' : ending.kind;
  }
  const failedAt = verdict === ending.kind && 'line' in ending ? ending.line : undefined;
  const line = failedAt ?? faults.find((fault) => fault.line)?.line;
  return { ...search, recording, verdict, move: judgement?.move, line };
}
