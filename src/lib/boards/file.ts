import { mayBeSolver } from '$lib/hanoi/programs/may-be-solver';
import type { ShownRecording } from '$lib/player/recorded/shown';
import { readFile } from '$lib/recording/file';
import type { Recording } from '$lib/recording/recording';
import { showOnBoard } from '.';

/** A recording on the board that suits it. */
export async function showRecording(recording: Recording): Promise<ShownRecording> {
  const report = mayBeSolver(recording)
    ? await (await import('./pegs')).judgeProgram(recording)
    : { recording };
  return showOnBoard(report);
}

/** @throws BadFile */
export async function showFile(text: string): Promise<ShownRecording> {
  const { name, recording } = readFile(text);
  return { ...(await showRecording(recording)), name };
}

/** The scripts that a page carries, before the elements' own, to play a recording on any board in its menu. */
export function scriptsFor({ run, choices = [] }: ShownRecording): string[] {
  const boards = [
    ...(mayBeSolver(run.recording) ? ['pegs'] : []),
    ...choices.map(({ kind }) => kind),
  ];
  return [...new Set(['recordings', ...boards])].map((name) => `towerstep-${name}.js`);
}
