import type { BoardChoice } from '$lib/player/board/data-board';
import type { Recursion } from '$lib/recording/recursion';

export const linksChoices: (recursion: Recursion) => BoardChoice[] = () => [];
