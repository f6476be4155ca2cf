/** The player, and a shell for exercises. */
export const PLAYER_SCRIPT = 'towerstep.js';

/** The player, the exercises and the rest of a lesson. It stands alone too. */
export const LESSONS_SCRIPT = 'towerstep-lessons.js';
