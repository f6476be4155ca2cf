import { pick } from '$lib/exercises/random';
import { positionOfEffect } from '$lib/trace/path';
import { entryOf } from '$lib/trace/run';
import { leadingTo, type QuestionInputs, type Question } from '../question';

/** Belief: only one level runs, or the middle move does not count. */
export function count({ run, settings, calls, say, random, label }: QuestionInputs): Question {
  const call = pick(
    calls.filter(({ task }) => task.n >= Math.max(3, settings.disks - 1)),
    random,
  );
  const { n } = call.task;
  const moves = Number(call.effects);

  function remarkOn(guess: number): string {
    if (guess === moves) return say.count.right((moves - 1) / 2, moves);
    if (guess === 1 || guess === 3) return say.count.oneLevel(guess);
    // Without its own middle move, or without that of any call.
    if (guess === moves - 1 || guess === 2 ** (n - 1)) return say.count.noMiddle(guess);
    return guess < moves ? say.count.tooFew(guess) : say.count.tooMany;
  }

  return {
    prompt: say.count.ask(label(call)),
    leadIn: leadingTo(run, entryOf(call)),
    form: { kind: 'number' },
    answer: [moves],
    judge([guess = 0]) {
      const made = positionOfEffect(run, call.effectsBefore + BigInt(Math.min(guess, moves)));
      const start = entryOf(call);
      const stop = guess >= moves ? call.end : guess > 0 ? made : start;
      return {
        right: guess === moves,
        text: remarkOn(guess),
        excerpt: { run, start, stop, counted: true },
      };
    },
  };
}
