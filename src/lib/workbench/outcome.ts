import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
import { offerFor } from '$lib/hanoi/programs/offer';

/** It ran to its end, and there is no more to say than that. */
export function isPlainlyFinished(report: ProgramReport): boolean {
  const { verdict, recording, solver, word } = report;
  const hasNews = recording.cuts.output < Infinity || solver?.isCut || word.answers;
  return verdict === 'finished' && !hasNews && !offerFor(report);
}

export function lacksInput({ recording: { ending, program } }: ProgramReport): boolean {
  return (
    ending.kind === 'error' &&
    program.input.trim() === '' &&
    /EOFError|more input|NoSuchElement/.test(ending.message)
  );
}
