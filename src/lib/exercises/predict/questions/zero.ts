import { CLASSIC, firstCallOf } from '$lib/hanoi/plan';
import { startOf, withSpare } from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import { clipOf } from '$lib/exercises/stage/clip';
import { taskOf } from '$lib/hanoi/settings';
import { multipleChoice, type Material, type Question } from '../question';

/** Belief: any base case guarantees an end. */
export function zero({ settings, say, random }: Material): Question {
  const tower = withSpare({ ...taskOf(settings), n: 0 });
  const clip = clipOf(tryOut(firstCallOf(CLASSIC, tower), startOf(tower)));

  return multipleChoice(
    say.zero.ask,
    { run: clip.run, start: 0n, stop: 0n },
    [
      { right: true, label: say.zero.endless, text: say.zero.right, clip },
      { right: false, label: say.zero.nothing, text: say.zero.notNothing, clip },
      { right: false, label: say.zero.base, text: say.zero.notBase, clip },
    ],
    random,
  );
}
