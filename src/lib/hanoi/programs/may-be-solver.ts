import type { Recording } from '$lib/recording/recording';
import { group } from 'd3';
import { speaksOfHanoi } from './names';

const SAMPLE = 200;
const FEWEST_MOVES = 3;
const MOST_PEGS = 4;

/** Whether two parameters of some function keep to a few values, and one takes a value of the other. */
function passesPegsRound({ calls }: Recording): boolean {
  const byFunction = group(calls.slice(0, SAMPLE), ({ definition }) => definition);
  return [...byFunction].some(([{ parameters }, own]) => {
    const seen = parameters.map((_, at) => own.map(({ values }) => JSON.stringify(values[at])));
    return seen.some((one, index) =>
      seen
        .slice(0, index)
        .some(
          (other) =>
            new Set([...one, ...other]).size <= MOST_PEGS && one.some((key) => other.includes(key)),
        ),
    );
  });
}

/** A quick look that errs towards yes. It spares most programs the code that judges a solver. */
export const mayBeSolver = (recording: Recording): boolean =>
  speaksOfHanoi(recording.program.source) ||
  recording.output.split('\n', FEWEST_MOVES + 1).length > FEWEST_MOVES ||
  passesPegsRound(recording);
