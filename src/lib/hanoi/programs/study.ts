import type { Ending, Job } from '$lib/engines/protocol';
import type { Roles } from '../diagnosis/roles';
import type { History } from './history';
import { findPuzzle, type Sighting } from './puzzle';

export type Verdict =
  'solved' | 'illegal' | 'unfinished' | 'finished' | 'error' | 'unsupported' | 'limit';

/** What there is to say about one run of a program. */
export interface Study extends Sighting {
  readonly job: Job;
  readonly history: History;
  readonly ending: Ending;
  readonly verdict: Verdict;
  /** The first illegal move, from 1. */
  readonly move: number | undefined;
  /** The first line blamed. Something missing has no line. */
  readonly line: number | undefined;
}

export function study(job: Job, history: History, ending: Ending, roles?: Roles): Study {
  const sighting = findPuzzle(history, job.source, roles);
  const { judgement, diagnosis } = sighting.puzzle?.deciding ?? {};
  const faults = diagnosis?.kind === 'faults' ? diagnosis.faults : [];

  // An illegal move comes before whatever stopped the program later.
  let verdict: Verdict = judgement?.verdict ?? 'finished';
  if (verdict !== 'illegal' && ending.kind !== 'finished') {
    verdict = ending.kind === 'stopped' ? 'limit' : ending.kind;
  }
  const failedAt = verdict === ending.kind && 'line' in ending ? ending.line : undefined;
  const line = failedAt ?? faults.find((fault) => fault.line)?.line;
  return { ...sighting, job, history, ending, verdict, move: judgement?.move, line };
}
