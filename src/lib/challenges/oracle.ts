import type { Answer, Challenge, RunProgram } from './challenge';
import type { Datum } from './data';
import { calleeIn } from './harness/callee';
import { runCases } from './run-cases';

/** A solution that runs away on an argument costs a run each time. */
const MAX_RUNS = 8;
const MAX_KEPT = 20_000;

/** Asks a challenge's solution about any arguments. */
export class Oracle {
  /** Undefined for arguments that the solution rejects, or cannot finish. */
  private readonly known = new Map<string, Answer | undefined>();

  constructor(
    private readonly challenge: Challenge,
    private readonly run: RunProgram,
  ) {}

  /** Afterwards `answerTo` knows all of these. */
  async ask(questions: readonly (readonly Datum[])[]): Promise<void> {
    const { challenge, known, run } = this;
    if (known.size > MAX_KEPT) known.clear();
    for (const { values, due } of challenge.cases) known.set(JSON.stringify(values), due);
    const open = [...new Map(questions.map((values) => [JSON.stringify(values), values]))].filter(
      ([key]) => !known.has(key),
    );
    if (open.length === 0) return;
    const callee = await calleeIn(challenge.solution, challenge, run);
    if ('obstacle' in callee) throw new Error('The challenge’s solution cannot be run.');
    const trials = await runCases(
      callee,
      challenge,
      open.map(([, values]) => values),
      run,
      MAX_RUNS,
    );
    trials.forEach(({ answer }, index) => known.set(open[index]?.[0] ?? '', answer));
  }

  answerTo(values: readonly Datum[]): Answer | undefined {
    return this.known.get(JSON.stringify(values));
  }
}
