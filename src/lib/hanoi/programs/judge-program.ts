import type { Recording } from '$lib/recording/recording';
import { readPacked as readHere, type ReadPacked } from './packed-moves';
import { faultsOf } from './round';
import { findSolver, type LearnerWord, type SolverSearch } from './solver-report';

export type Verdict =
  'solved' | 'illegal' | 'unfinished' | 'unclear' | 'finished' | 'error' | 'unsupported' | 'limit';

/** What there is to say about one run of a program. */
export interface ProgramReport extends SolverSearch {
  readonly recording: Recording;
  readonly word: LearnerWord;
  readonly verdict: Verdict;
  /** The first illegal move, from 1. */
  readonly move: number | undefined;
  /** The first line blamed. A step that is missing has no line. */
  readonly line: number | undefined;
}

export interface JudgeOptions extends LearnerWord {
  /** For a page that reads a long text elsewhere. */
  readonly readPacked?: ReadPacked;
}

export async function judgeProgram(
  recording: Recording,
  { readPacked = readHere, ...word }: JudgeOptions = {},
): Promise<ProgramReport> {
  const { ending } = recording;
  const search = await findSolver(recording, readPacked, word);
  const { judgement } = search.solver?.deciding ?? {};
  const faults = search.solver ? faultsOf(search.solver.deciding) : [];

  // An illegal move comes before whatever stopped the program later.
  let verdict: Verdict = judgement?.verdict ?? (search.unclear ? 'unclear' : 'finished');
  if (verdict === 'unfinished' && search.solver?.isCut) verdict = 'finished';
  if (verdict !== 'illegal' && ending.kind !== 'finished') {
    verdict = ending.kind === 'stopped' ? 'limit' : ending.kind;
  }
  const failedAt = verdict === ending.kind && 'line' in ending ? ending.line : undefined;
  const line = failedAt ?? faults.find((fault) => fault.line)?.line;
  return { ...search, recording, word, verdict, move: judgement?.move, line };
}
