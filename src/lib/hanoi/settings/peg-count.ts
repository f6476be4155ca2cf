import type { Solver } from '../solver';
import { defaultPegs, type SolverSettings } from './index';
import type { Written } from '$lib/settings/schema';

/** "Peg 3" after "Peg 2", "Tower D" after "Tower C", and otherwise a letter that is free. */
function nextName(pegs: readonly string[]): string {
  const [, stem = '', last = ''] = /^(.*?)(\d{1,9}|\b[a-y])$/i.exec(pegs.at(-1) ?? '') ?? [];
  const next = /\d/.test(last) ? Number(last) + 1 : String.fromCharCode(last.charCodeAt(0) + 1);
  const candidates = [...(last ? [`${stem}${next}`] : []), ...'DEFG'];
  const taken = pegs.map((name) => name.toLowerCase());
  return candidates.find((name) => !taken.includes(name.toLowerCase())) ?? '';
}

function namesFor(
  { pegs, from, to }: SolverSettings,
  count: number,
  earlier: readonly string[],
): string[] {
  if (count < pegs.length) {
    const lastSpare = pegs.findLastIndex((_, peg) => peg !== from && peg !== to);
    return pegs.toSpliced(lastSpare, 1);
  }
  const returns = earlier.length === count && pegs.every((name) => earlier.includes(name));
  return returns ? [...earlier] : [...pegs, nextName(pegs)];
}

/**
 * Carries typed names, and the two ends, over to a solver with one peg more or fewer. A peg that
 * went comes back under its name in `earlier`. Pegs that nobody has touched take the defaults.
 */
export function pegsFor(
  solver: Solver,
  settings: SolverSettings,
  earlier: readonly string[],
): Written {
  const { pegs, from, to } = settings;
  if (solver.pegCount === pegs.length) return {};
  const ends = { from: pegs[from], to: pegs[to] };
  if (String(pegs) === String(defaultPegs(settings.solver))) {
    return from === 0 && to === pegs.length - 1 ? {} : ends;
  }
  return { pegs: namesFor(settings, solver.pegCount, earlier).join(), ...ends };
}
