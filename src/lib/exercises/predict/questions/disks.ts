import { move } from '$lib/hanoi/steps';
import { pick } from '$lib/exercises/random';
import { momentOf, whatIf, type Excerpt } from '$lib/exercises/excerpt/excerpt';
import { leadingTo, multipleChoice, type QuestionInputs, type Question } from '../question';

/** Belief: "move disk n" moves n disks. */
export function whichDisks({ run, calls, say, random, line }: QuestionInputs): Question {
  const clearing = pick(
    calls.filter(({ part, task }) => part === 'clear' && task.n >= 2),
    random,
  );
  const position = clearing.end;
  const moment = momentOf(run, position);
  const { n, source: from, target: to } = moment.stack.at(-1)?.call.task ?? clearing.task;
  const upTo = (largest: number): Excerpt => ({
    ...whatIf(moment, [move('largest', 1, from, to)]),
    marked: { smallest: 1, largest, from, to },
  });

  return multipleChoice(
    say.disks.ask(line('largest'), n),
    { ...leadingTo(run, position), line: 'largest' },
    [
      {
        right: true,
        label: say.disks.one(n),
        text: say.disks.right(n),
        excerpt: { run, start: position, stop: position + 1n },
      },
      { right: false, label: say.disks.upTo(n), text: say.disks.notACount(n), excerpt: upTo(n) },
      {
        right: false,
        label: say.disks.upTo(n - 1),
        text: say.disks.notTheRest,
        excerpt: upTo(n - 1),
      },
    ],
    random,
  );
}
