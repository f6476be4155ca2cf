import { argumentsOf } from '../listings/arguments';
import { lineNumber, listingOf } from '../listings/listing';
import type { Solution } from '../solver';
import type { HanoiMoment, DiskMove, Task } from '../tower';
import type { SolverSettings } from '../settings';
import type { Frame } from '$lib/trace/moment';
import { bodyOf } from '$lib/trace/run';
import type { HanoiWords } from '../words';
import { narrate, partOf, storyOf } from './narrate';
import { withNames, withValues } from './code-text';
import type { Narrator } from '$lib/player/narrator';

/** Tells a built-in solver's run, from its story and its listing. */
export function solverNarrator(
  settings: SolverSettings,
  run: Solution,
  words: HanoiWords,
): Narrator<Task, DiskMove> {
  const { recursive, sources } = settings.solver;
  const listing = listingOf(sources, settings);
  const story = storyOf(words, settings.solver);
  const lineOf = (tag: string): number => lineNumber(listing, tag);

  /** What a frame is doing, or where it will resume. */
  function noteOn({ call, step }: Frame<Task, DiskMove>, moment: HanoiMoment): string {
    if (!step) return words.stack.entered;
    const waiting = call.level < moment.stack.length;
    if (waiting || moment.arrival?.kind === 'return') {
      const next = call.stepAt(step.end + 1n);
      const phrase = waiting ? words.stack.waiting : words.stack.resumed;
      return phrase(lineOf(step.part), next && lineOf(next.part));
    }

    const { label } = partOf(story, step);
    // A loop's body is the whole run, and is not counted in parts.
    if (!recursive) return label;
    const starts = [...bodyOf(call)].map(({ start }) => start);
    return words.stack.part(starts.indexOf(step.start) + 1, starts.length, label);
  }

  return {
    name: words.name,
    recursive,
    listing: listing.map(({ text }) => text),
    listingTitle: (brief) =>
      words.code.title(story.title, brief ? undefined : words.code.languages[settings.code]),
    // With four pegs, some calls also say how many disks are parked.
    longestCall: run.first
      ? withNames(run.first, settings).length + (settings.pegs.length > 3 ? 20 : 0)
      : 0,
    frameStates: ({ stack }) =>
      stack.map(({ call }) => ({ name: call.name, args: argumentsOf(call.task, settings) })),
    sentence: (moment, trust) => narrate(moment, { words, settings, run, trust }),
    callText: (call) => withNames(call, settings),
    frame: (frame, moment) => ({
      call: withNames(frame.call, settings),
      note: noteOn(frame, moment),
    }),
    mark({ arrival, done }) {
      if (!arrival || done || arrival.kind === 'output') return undefined;
      const { kind, step } = arrival;
      if (kind === 'return') return { line: lineOf(step.part), note: words.code.returned };
      const tag =
        kind !== 'enter' ? step.part : step.effects === 0n && step.level > 1 ? 'empty' : step.name;
      return { line: lineOf(tag), note: withValues(step, settings) };
    },
  };
}
