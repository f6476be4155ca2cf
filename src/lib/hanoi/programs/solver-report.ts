import type { Recording } from '$lib/recording/recording';
import type { Roles } from '../diagnosis/roles';
import { Doubts, type Answers, type OpenQuestion } from './doubts';
import type { ReadPacked } from './packed-moves';
import { lastRecorded, type Round } from './round';
import { roundsOf } from './rounds';
import { findSignature } from './signature';
import type { Unreadable } from './unreadable';

/** A program, seen as a solution of the puzzle. */
export interface SolverReport {
  readonly rounds: readonly Round[];
  /** The first that fails, or else the last. */
  readonly deciding: Round;
  /** A budget ran out, so there may have been more moves than these. */
  readonly isCut: boolean;
}

/** Two ways to read a program, of which only one solves the puzzle. */
export interface Dilemma {
  readonly kind: 'dilemma';
  readonly question: OpenQuestion;
  readonly no: SolverReport;
  readonly yes: SolverReport;
}

export interface SolverSearch {
  readonly solver?: SolverReport;
  /** For what is plainly a solver, but cannot be judged with certainty. */
  readonly unclear?: Unreadable | Dilemma;
}

/** What the learner has said of their program. */
export interface LearnerWord {
  readonly roles?: Roles;
  readonly answers?: Answers;
}

const isSolved = ({ deciding }: SolverReport): boolean => deciding.judgement.verdict === 'solved';

export async function findSolver(
  recording: Recording,
  readPacked: ReadPacked,
  { roles, answers = {} }: LearnerWord,
): Promise<SolverSearch> {
  const doubts = new Doubts(answers);
  const signature = await findSignature(recording);
  const rounds = await roundsOf(recording, signature, { readPacked, doubts, roles });
  if ('kind' in rounds) return { unclear: rounds };
  const deciding = rounds.find(({ judgement }) => judgement.verdict !== 'solved') ?? rounds.at(-1);
  if (!deciding) return {};
  const solver = { rounds, deciding, isCut: lastRecorded(recording, deciding.via) < Infinity };

  // A question matters only if its answer decides between right and wrong.
  for (const question of doubts.open) {
    const other = await findSolver(recording, readPacked, {
      roles,
      answers: { ...answers, [question]: true },
    });
    const dilemma = other.unclear?.kind === 'dilemma' ? other.unclear : undefined;
    const yes = [other.solver, dilemma?.no, dilemma?.yes].find(
      (each) => each && isSolved(each) !== isSolved(solver),
    );
    if (yes) return { unclear: { kind: 'dilemma', question, no: solver, yes } };
  }
  return { solver };
}
