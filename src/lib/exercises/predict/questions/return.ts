import { CLASSIC, routineOf } from '$lib/hanoi/plan';
import { move } from '$lib/hanoi/steps';
import { withSpare } from '$lib/hanoi/tower';
import { momentOf, whatIf } from '$lib/exercises/excerpt/excerpt';
import { positionOfEffect } from '$lib/trace/path';
import { leadingTo, multipleChoice, type QuestionInputs, type Question } from '../question';

/** Belief: the base case ends everything. */
export function firstReturn({ run, say, random, label, line }: QuestionInputs): Question {
  const position = positionOfEffect(run, 1n);
  const moment = momentOf(run, position);
  const [first, caller, base] = [moment.stack[0], moment.stack.at(-2), moment.stack.at(-1)];
  if (!first || !caller || !base) throw new Error('This question needs three disks');
  const { n, source, target } = first.call.task;

  return multipleChoice(
    say.return.ask(label(base.call)),
    leadingTo(run, position),
    [
      {
        right: true,
        label: say.return.goesOn(label(caller.call), line('largest')),
        text: say.return.right(line('clear')),
        excerpt: { run, start: position, stop: position + 2n },
      },
      {
        right: false,
        label: say.return.ends,
        text: say.return.notTheEnd(moment.stack.length - 1),
        excerpt: { run, start: position, stop: position + 1n },
      },
      {
        right: false,
        label: say.return.goesOn(label(caller.call), line('hanoi') + 1),
        text: say.return.notFromTheTop,
        excerpt: whatIf(moment, routineOf(CLASSIC)(withSpare(caller.call.task)), caller),
      },
      {
        right: false,
        label: say.return.goesOn(label(first.call), line('largest')),
        text: say.return.notTheFirst,
        excerpt: whatIf(moment, [move('largest', n, source, target)], first),
      },
    ],
    random,
  );
}
