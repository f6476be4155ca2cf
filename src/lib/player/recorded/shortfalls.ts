import { en } from './words/en';
import { BUDGETS } from '$lib/recording/limits';
import type { Recording } from '$lib/recording/recording';
import { exact } from '$lib/ui/numbers';

/** A reason why a recording is not of a whole run that ended well. */
export interface Shortfall {
  readonly line: number | undefined;
  readonly reason: string;
}

/** The last line that the recording knows the program to have reached. */
function lastLine({ lines, calls, prints }: Recording): number | undefined {
  const [call, print] = [calls.at(-1), prints.at(-1)];
  const latest = [
    { time: lines.times.at(-1) ?? 0, line: lines.lines.at(-1) },
    { time: call?.start ?? 0, line: call?.line },
    { time: print?.time ?? 0, line: print?.line },
  ];
  return latest.sort((a, b) => b.time - a.time)[0]?.line;
}

function secondBudget({ calls, prints }: Recording): string {
  if (calls.length > BUDGETS.calls) return `${exact(BUDGETS.calls)} calls`;
  return prints.length >= BUDGETS.prints
    ? `${exact(BUDGETS.prints)} prints`
    : `${exact(BUDGETS.characters)} characters of recording`;
}

/** The budgets that the run passed. */
export function cutsIn(recording: Recording): Shortfall[] {
  const { cuts, lines } = recording;
  const found: Shortfall[] = [];
  if (cuts.calls < cuts.output) {
    found.push({
      line: lines.lines.at(-1),
      reason: `The run passed the budget of ${exact(BUDGETS.details)} lines and changes here, or changed something that cannot be followed. From then on, variables are not recorded.`,
    });
  }
  if (cuts.output < Infinity) {
    found.push({
      line: lastLine(recording),
      reason: `The run passed the budget of ${secondBudget(recording)} here. From then on, only its output is recorded.`,
    });
  }
  return found;
}

export function failureOf(recording: Recording): Shortfall | undefined {
  const { ending } = recording;
  if (ending.kind === 'limit')
    return { line: lastLine(recording), reason: en.recorded.limits[ending.limit] };
  if (!('message' in ending)) return undefined;
  const opening = ending.kind === 'unsupported' ? `${en.recorded.unsupported(undefined)} ` : '';
  return { line: ending.line, reason: opening + ending.message };
}

/** In the form that editors turn into links. */
export const shortfallText = (file: string, { line, reason }: Shortfall): string =>
  `${line ? `${file}:${line}` : file}: ${reason}`;

/** Whether it failed as each language does when it wants more input. */
export const ranOutOfInput = ({ ending }: Recording): boolean =>
  ending.kind === 'error' && /EOFError|NoSuchElementException|\binput\b/i.test(ending.message);
