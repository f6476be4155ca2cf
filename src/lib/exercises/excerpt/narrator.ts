import { lineNumber } from '$lib/hanoi/listings/listing';
import { planListing } from '$lib/hanoi/listings/plan-listing';
import { CLASSIC } from '$lib/hanoi/plan';
import { withValues } from '$lib/hanoi/player/code-text';
import { solverNarrator } from '$lib/hanoi/player/solver-narrator';
import type { DiskMove, HanoiMoment, Task } from '$lib/hanoi/tower';
import type { StopReason } from '$lib/hanoi/trial';
import type { Narrator } from '$lib/player/narrator';
import { effectsAt } from '$lib/trace/path';
import type { ExerciseContext } from '../context';
import type { Excerpt } from './excerpt';

/** Says less than a solver's narrator, so that it gives no answer away. */
export function excerptNarrator(
  { run, start, stop, plan = CLASSIC, line, counted, conceal }: Excerpt,
  { settings, words }: ExerciseContext,
  stopReason: () => StopReason | undefined,
): Narrator<Task, DiskMove> {
  const lines = planListing(plan, settings);

  function tagAt({ position, arrival, done }: HanoiMoment): string | undefined {
    const reason = stopReason();
    if (reason?.kind === 'illegal') return reason.part;
    if (position === stop && line) return line;
    if (!arrival || done) return undefined;
    return arrival.kind === 'enter' ? arrival.step.name : arrival.step.part;
  }

  function captionAt({ effects }: HanoiMoment): string {
    const reason = stopReason();
    if (reason?.kind === 'overflow') return words.practice.overflow;
    if (reason) return words.practice.breach(reason.breach, settings.pegs);
    return counted ? words.practice.movesSoFar(effects - effectsAt(run, start)) : '';
  }

  return {
    ...solverNarrator(settings, run, words),
    listing: lines.map(({ text }) => text),
    sentence: (moment) => ({ text: captionAt(moment), stress: '' }),
    mark(moment) {
      const tag = tagAt(moment);
      return tag ? { line: lineNumber(lines, tag), note: '' } : undefined;
    },
    frame({ call, step }, { stack }) {
      const waitsAt = step && call.level < stack.length ? lineNumber(lines, step.part) : 0;
      return {
        call: conceal === 'arguments' ? `${call.name}(?)` : withValues(call, settings),
        note: waitsAt > 0 && !conceal ? words.practice.waitingAt(waitsAt) : '',
      };
    },
  };
}
