import { expect } from 'vitest';
import { judgeProgram } from '$lib/hanoi/programs/judge-program';
import { showOnBoard } from '$lib/boards';
import { plainValues } from '$lib/recording/plain';
import { pathTo } from '$lib/trace/path';

/** The variables of each call on the stack at a position, as plain JSON, outermost first. */
export function localsAt(run, position) {
  const snapshot = run.snapshotAt(position);
  const plain = plainValues(snapshot);
  return pathTo(run, position)
    .filter((step) => step.kind === 'call' && position < step.end)
    .map((step) =>
      Object.fromEntries(
        snapshot.variablesOf(run.callOf(step)).map(([name, value]) => [name, plain(value)]),
      ),
    );
}

/**
 * For a program that prints its own variables, a line of JSON at a time: `[level, { name: value }]`.
 * The level is a call's place on the stack, where 0 is the main program and -1 the printing call.
 * Holds the recording to each line, and returns how many there were.
 */
export async function expectLocalsAsPrinted(recording) {
  const { source } = recording.program;
  expect(recording.ending, source).toEqual({ kind: 'finished' });
  const { run } = await showOnBoard(await judgeProgram(recording));
  let lines = 0;
  for (let position = 0n; position <= run.stop; position++) {
    const step = pathTo(run, position).at(-1);
    if (step.kind !== 'output') continue;
    const [level, printed] = JSON.parse(step.text);
    const locals = localsAt(run, position).at(level);
    const recorded = Object.fromEntries(Object.keys(printed).map((name) => [name, locals[name]]));
    expect(recorded, `Line ${step.part} of\n${source}`).toEqual(printed);
    lines++;
  }
  expect(lines).toBe(recording.output.trim().split('\n').length);
  return lines;
}
