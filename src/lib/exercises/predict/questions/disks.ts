import { move } from '$lib/hanoi/steps';
import { pick } from '$lib/exercises/brief';
import { momentOf, whatIf, type Clip } from '$lib/exercises/stage/clip';
import { leadingTo, multipleChoice, type Material, type Question } from '../question';

/** Belief: "move disk n" moves n disks. */
export function whichDisks({ run, calls, say, random, line }: Material): Question {
  const clearing = pick(
    calls.filter(({ part, task }) => part === 'clear' && task.n >= 2),
    random,
  );
  const position = clearing.end;
  const moment = momentOf(run, position);
  const { n, source: from, target: to } = moment.stack.at(-1)?.call.task ?? clearing.task;
  const upTo = (largest: number): Clip => ({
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
        clip: { run, start: position, stop: position + 1n },
      },
      { right: false, label: say.disks.upTo(n), text: say.disks.notACount(n), clip: upTo(n) },
      { right: false, label: say.disks.upTo(n - 1), text: say.disks.notTheRest, clip: upTo(n - 1) },
    ],
    random,
  );
}
