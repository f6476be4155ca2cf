import type { BoardChoice } from '$lib/player/board/data-board';
import type { Recursion } from '$lib/recording/recursion';

export const unfoldingChoices: (recursion: Recursion) => BoardChoice[] = () => [];
