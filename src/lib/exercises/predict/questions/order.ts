import { CLASSIC, firstCallOf } from '$lib/hanoi/plan';
import { withSpare, type HanoiCall } from '$lib/hanoi/tower';
import { pick } from '$lib/exercises/random';
import { momentOf, whatIf } from '$lib/exercises/excerpt/excerpt';
import { entryOf, isInside } from '$lib/trace/run';
import {
  callsFrom,
  leadingTo,
  type QuestionInputs,
  type Question,
  type AnswerVerdict,
} from '../question';

/** Belief: the two calls run together. */
export function order({ run, calls: all, say, random, peg }: QuestionInputs): Question {
  const top = pick(
    all.filter(({ task }) => task.n === 3),
    random,
  );
  const calls = callsFrom(top);

  const label = ({ task }: HanoiCall): string =>
    say.order.box(task.n, peg(task.source), peg(task.target));

  function tooEarly(call: HanoiCall, latest: HanoiCall, due: HanoiCall): AnswerVerdict {
    const now = entryOf(latest);
    const caller = calls.findLast((other) => isInside(other, call.start)) ?? top;
    const sibling = calls.find((other) => other.start === entryOf(caller)) ?? top;
    const text =
      caller.start >= due.start
        ? say.order.noCaller(label(call), label(caller))
        : say.order.together(label(call), label(sibling));
    const attempt = whatIf(momentOf(run, now), [firstCallOf(CLASSIC, withSpare(call.task))]);
    // A call that happened to be legal here would only seem to prove the mistake right.
    return {
      right: false,
      text,
      excerpt: attempt.stopReason ? attempt : { run, start: now, stop: now },
    };
  }

  return {
    prompt: say.order.ask,
    leadIn: leadingTo(run, entryOf(top)),
    form: { kind: 'order', calls },
    answer: [...calls.keys()],
    judge(clicked) {
      const at = (index: number | undefined): HanoiCall => calls[index ?? 0] ?? top;
      const [call, latest, due] = [at(clicked.at(-1)), at(clicked.at(-2)), at(clicked.length - 1)];
      if (call !== due) return tooEarly(call, latest, due);
      const done = clicked.length === calls.length;
      return {
        right: done || undefined,
        text: done ? say.order.right : say.order.soFar(label(call)),
        excerpt: { run, start: entryOf(latest), stop: entryOf(call), conceal: 'notes' },
      };
    },
  };
}
