import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
import type { BoardChoice } from '$lib/player/board/data-board';
import type { ShownRecording } from '$lib/player/recorded/shown';
import type { Recording } from '$lib/recording/recording';
import { Recursion } from '$lib/recording/recursion';
import { rolesIn, type CallRoles } from '$lib/recording/roles';
import { NO_BOARD, RecordedRun } from '$lib/recording/run';
import { yieldToBrowser } from '$lib/recording/yield-to-browser';
import { sort } from 'd3';
import { drawingChoices } from './drawing/choices';
import { gridChoices } from './grid/choices';
import { linksChoices } from './links/choices';
import { rowChoices } from './row/choices';
import { unfoldingChoices } from './unfolding/choices';

/** Each gives the ways in which it could show a recursion. A solver of the puzzle gets the pegs. */
const BOARDS: readonly ((recursion: Recursion) => BoardChoice[])[] = [
  linksChoices,
  gridChoices,
  rowChoices,
  unfoldingChoices,
];

/** By rule, and then those that are only on request. They are for the most called recursive function. */
export function choicesFor(recording: Recording, roles: CallRoles): BoardChoice[] {
  const [definition] = roles.recursive;
  const recursion = definition && new Recursion(recording, roles, definition);
  const choices = [
    ...drawingChoices(recording, recursion),
    ...(recursion ? BOARDS.flatMap((choicesOf) => choicesOf(recursion)) : []),
  ];
  return sort(choices, ({ rule }) => rule ?? Infinity);
}

export async function showOnBoard({
  recording,
  solver,
}: Pick<ProgramReport, 'recording' | 'solver'>): Promise<ShownRecording> {
  const roles = await rolesIn(recording);
  await yieldToBrowser();
  const start = performance.now();
  const choices = choicesFor(recording, roles);
  performance.measure('choosing a board', { start });
  if (solver) {
    const { showOnPegs } = await import('./pegs');
    return { ...(await showOnPegs(recording, roles, solver)), choices };
  }
  const usual = choices.find(({ rule }) => rule !== undefined);
  await yieldToBrowser();
  // Without its script the run still plays, and the board's panel says what is missing.
  const board = await usual?.load().catch(() => undefined);
  const run = await RecordedRun.of(recording, roles, {
    ...NO_BOARD,
    labelsOf: (call) => board?.labelsOf?.(call),
    sizeOf: (call) => board?.sizeOf?.(call),
  });
  return { run, choices, loaded: new Map(usual && board ? [[usual, board]] : []) };
}
