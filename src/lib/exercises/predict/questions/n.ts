import { move } from '$lib/hanoi/steps';
import { pick } from '$lib/exercises/random';
import { momentOf, whatIf } from '$lib/exercises/excerpt/excerpt';
import { range } from 'd3';
import { leadingTo, multipleChoice, type QuestionInputs, type Question } from '../question';

/** Belief: there is one n, which keeps changing. */
export function whichN({ run, calls, say, random, label, line }: QuestionInputs): Question {
  const call = pick(
    calls.filter(({ part, task }) => part === 'clear' && task.n >= 2),
    random,
  );
  const moment = momentOf(run, call.end);
  const { n, source, target } = moment.stack.at(-1)?.call.task ?? call.task;

  return multipleChoice(
    say.n.ask(label(call), line('clear')),
    { ...leadingTo(run, call.end), conceal: 'arguments' },
    // Past the answer, so that it is not simply the largest on offer.
    range(0, n + 2).map((guess) => ({
      right: guess === n,
      label: `n = ${guess}`,
      text: guess === n ? say.n.right(n) : say.n.wrong(guess, line('largest')),
      excerpt: whatIf(moment, [move('largest', guess, source, target)]),
    })),
  );
}
