import { writeSettings, type SolverSettings } from '$lib/hanoi/settings';
import type { Written } from '$lib/settings/schema';

/** The solver on the right where an address names none. */
export const DEFAULT_VERSUS = 'shuttle';

/** What a link takes from one page that plays a run to another. */
export function puzzleOf(settings: SolverSettings): Written {
  const { solver, pegs, from, to, theme } = writeSettings(settings);
  const chosen = Object.entries({ solver, pegs, from, to, theme }).filter(([, value]) => value);
  // The pages start with different numbers of disks.
  return { disks: `${settings.disks}`, ...Object.fromEntries(chosen) };
}

/** Opens Compare with a run on the left, and another solver on the right. */
export const comparing = (settings: SolverSettings): Written & { versus?: string } => ({
  ...puzzleOf(settings),
  ...(settings.solver.name === DEFAULT_VERSUS && { versus: 'classic' }),
});
