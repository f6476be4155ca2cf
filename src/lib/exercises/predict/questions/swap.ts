import { firstCallOf } from '$lib/hanoi/plan';
import type { SolverBody, MoveRequest } from '$lib/hanoi/steps';
import { startOf, withSpare } from '$lib/hanoi/tower';
import { tryOut } from '$lib/hanoi/trial';
import { pick } from '$lib/exercises/brief';
import { FAULTS } from '$lib/exercises/bug/bugs';
import { clipOf } from '$lib/exercises/stage/clip';
import { taskOf } from '$lib/hanoi/settings';
import { positionOfEffect } from '$lib/trace/path';
import { totalEffects } from '$lib/trace/run';
import { multipleChoice, type Material, type Question } from '../question';

const MOVES_LISTED = 6;

/** The moves that it would print, legal or not. */
const printed = (body: SolverBody): MoveRequest[] =>
  [...body].flatMap((step) => (step.kind === 'move' ? [step] : printed(step.body())));

/** Belief: it works because it looks familiar. */
export function swap({ settings, say, random, line, peg }: Material): Question {
  const { plan, part } = pick([...FAULTS.swapped, ...FAULTS.shuttle], random);
  const tower = withSpare(taskOf(settings));
  const trial = tryOut(firstCallOf(plan, tower), startOf(tower));
  const whole = { ...clipOf(trial, plan), counted: true };
  const illegal = Number(totalEffects(trial)) + 1;
  const changed = part === 'clear' ? 'clear' : 'rebuild';

  return multipleChoice(
    say.swap.ask(line(changed)),
    { run: trial, start: 0n, stop: 0n, plan, line: part },
    printed([firstCallOf(plan, tower)])
      .slice(0, MOVES_LISTED)
      .map(({ disk, from, to }, index) => {
        const number = index + 1;
        const label = say.swap.move(number, disk, peg(from), peg(to));
        if (number === illegal) return { label, right: true, text: say.swap.right, clip: whole };
        if (number > illegal)
          return { label, right: false, text: say.swap.late(number), clip: whole };
        const stop = positionOfEffect(trial, BigInt(number));
        const clip = { ...whole, stop, stopReason: undefined };
        return { label, right: false, text: say.swap.early(number), clip };
      }),
  );
}
