import { mayBeSolver } from '$lib/hanoi/programs/may-be-solver';
import type { ShownRecording } from '$lib/player/recorded/shown';
import { readFile } from '$lib/recording/file';
import { showOnBoard } from '.';

/** A recording's file, on the board that suits it. @throws BadFile */
export async function showFile(text: string): Promise<ShownRecording> {
  const { name, recording } = readFile(text);
  const report = mayBeSolver(recording)
    ? await (await import('./pegs')).judgeProgram(recording)
    : { recording };
  return { ...(await showOnBoard(report)), name };
}

/** The scripts that a page carries, before the elements' own, to play a recording on any board in its menu. */
export function scriptsFor({ run, choices = [] }: ShownRecording): string[] {
  const boards = [
    ...(mayBeSolver(run.recording) ? ['pegs'] : []),
    ...choices.map(({ kind }) => kind),
  ];
  return [...new Set(['recordings', ...boards])].map((name) => `towerstep-${name}.js`);
}
