import { CLASSIC, routineOf } from '$lib/hanoi/plan';
import { call as request, move } from '$lib/hanoi/steps';
import { withSpare, type Tower } from '$lib/hanoi/tower';
import { pick } from '$lib/exercises/random';
import { momentOf, whatIf } from '$lib/exercises/excerpt/excerpt';
import { entryOf } from '$lib/trace/run';
import { leadingTo, type QuestionInputs, type Question } from '../question';

const MIDDLE = 1;

const pegsOf = ({ source, spare, target }: Tower): number[] => [source, spare, target];

/** Belief: the spare is always the middle peg. */
export function roles({ run, calls, say, random, label, line, peg }: QuestionInputs): Question {
  const call = pick(
    calls.filter(({ level, task }) => level > 1 && task.n >= 2 && task.spare !== MIDDLE),
    random,
  );
  const moment = momentOf(run, call.start);
  const caller = moment.stack.at(-1)?.call ?? call;
  const [own, wanted] = [withSpare(caller.task), withSpare(call.task)];

  function mistakeIn(given: Tower): string {
    if (new Set(pegsOf(given)).size < 3) return say.roles.repeated;
    if (given.source !== wanted.source) return say.roles.wrongSource(peg(given.source));
    if (given.spare === MIDDLE) return say.roles.alwaysMiddle(peg(MIDDLE), peg(given.target));
    return say.roles.wrongTarget(peg(given.target));
  }

  return {
    prompt: say.roles.ask(label(caller), line(call.part)),
    leadIn: { ...leadingTo(run, call.start), line: call.part },
    form: { kind: 'roles' },
    answer: pegsOf(wanted),
    judge([source = 0, spare = 0, target = 0]) {
      const given = { n: wanted.n, source, spare, target };
      if (String(pegsOf(given)) === String(pegsOf(wanted))) {
        const text = say.roles.right(peg(source), peg(spare), peg(target));
        return { right: true, text, excerpt: { run, start: call.start, stop: entryOf(call) } };
      }
      // A tower that was cleared to the wrong peg does its harm at the next line.
      const next = call.part === 'clear' ? [move('largest', own.n, own.source, own.target)] : [];
      const excerpt = whatIf(moment, [request(call.part, routineOf(CLASSIC), given), ...next]);
      return { right: false, text: mistakeIn(given), excerpt };
    },
  };
}
