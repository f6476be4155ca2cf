import { en } from '$lib/player/recorded/words/en';
import { BUDGETS } from '$lib/recording/limits';
import type { Recording } from '$lib/recording/recording';
import { exact } from '$lib/ui/numbers';

const at = (file: string, line: number | undefined): string => (line ? `${file}:${line}` : file);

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

/** Each reason why this is not a whole run that ended well, as `file:line: reason`. */
export function shortfallsOf(recording: Recording, file: string): string[] {
  const { cuts, ending, lines } = recording;
  const last = at(file, lastLine(recording));
  const reasons: string[] = [];
  if (cuts.calls < cuts.output) {
    reasons.push(
      `${at(file, lines.lines.at(-1))}: The run passed the budget of ${exact(BUDGETS.details)} lines and changes here, or changed something that cannot be followed. From then on, variables are not recorded.`,
    );
  }
  if (cuts.output < Infinity) {
    reasons.push(
      `${last}: The run passed the budget of ${secondBudget(recording)} here. From then on, only its output is recorded.`,
    );
  }
  if (ending.kind === 'limit') reasons.push(`${last}: ${en.recorded.limits[ending.limit]}`);
  else if ('message' in ending) {
    const opening = ending.kind === 'unsupported' ? `${en.recorded.unsupported(undefined)} ` : '';
    reasons.push(`${at(file, ending.line)}: ${opening}${ending.message}`);
  }
  return reasons;
}
