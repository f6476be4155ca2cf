import { CLASSIC, firstCallOf } from '$lib/hanoi/plan';
import { startOf, withSpare } from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import { excerptOf } from '$lib/exercises/excerpt/excerpt';
import { taskOf } from '$lib/hanoi/settings';
import { multipleChoice, type QuestionInputs, type Question } from '../question';

/** Belief: any base case guarantees an end. */
export function zero({ settings, say, random }: QuestionInputs): Question {
  const tower = withSpare({ ...taskOf(settings), n: 0 });
  const excerpt = excerptOf(tryOut(firstCallOf(CLASSIC, tower), startOf(tower)));

  return multipleChoice(
    say.zero.ask,
    { run: excerpt.run, start: 0n, stop: 0n },
    [
      { right: true, label: say.zero.endless, text: say.zero.right, excerpt },
      { right: false, label: say.zero.nothing, text: say.zero.notNothing, excerpt },
      { right: false, label: say.zero.base, text: say.zero.notBase, excerpt },
    ],
    random,
  );
}
