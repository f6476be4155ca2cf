import type { BoardChoice } from '$lib/player/board/data-board';
import type { Recording } from '$lib/recording/recording';
import type { Recursion } from '$lib/recording/recursion';

export const drawingChoices: (
  recording: Recording,
  recursion: Recursion | undefined,
) => BoardChoice[] = () => [];
