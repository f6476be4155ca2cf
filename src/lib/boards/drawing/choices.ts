import type { BoardChoice, DataBoard } from '$lib/player/board/data-board';
import type { Recording } from '$lib/recording/recording';
import type { Recursion } from '$lib/recording/recursion';

/** Whatever a turtle draws is shown, with or without a recursion. */
export function drawingChoices(
  recording: Recording,
  recursion: Recursion | undefined,
): BoardChoice[] {
  if (recording.drawing.marks.length === 0) return [];
  const load = async (): Promise<DataBoard> =>
    (await import('./board')).drawingBoard(recording, recursion);
  return [{ kind: 'drawing', name: null, rule: 1, load }];
}
