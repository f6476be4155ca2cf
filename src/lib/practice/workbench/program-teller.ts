import { NO_TOWER, type HanoiCall, type Task } from '$lib/hanoi/tower';
import type { Teller } from '$lib/player/teller';
import { judgedPicture } from '$lib/practice/judged-picture';
import type { Variables } from '$lib/engines/protocol';
import { unquoted, type History, type Invocation, type Site } from '$lib/hanoi/programs/history';
import type { ProgramRun } from '$lib/hanoi/programs/record';
import type { Study } from '$lib/hanoi/programs/study';
import { clipped } from '$lib/engines/tape';
import type { Moment } from '$lib/trace/moment';
import type { Move } from '$lib/trace/run';
import type { Sentence } from '$lib/words/story';
import type { WorkbenchWords } from '$lib/words/workbench';

const MAX_QUOTED = 70;

/** `hanoi(2, A, C, B)`, with the arguments as they were passed. */
export function captionOf(call: Invocation, history: History): string {
  const texts = history.argumentsOf(call).map((text) => clipped(unquoted(text) || text, 24));
  return `${call.name}(${texts.join(', ')})`;
}

/** Tells the run of a learner's program. */
export function programTeller(study: Study, run: ProgramRun, words: WorkbenchWords): Teller {
  const { job, history, puzzle, ending } = study;
  const say = words.telling;
  const peg = (place: number): string => puzzle?.pegs[place] ?? '?';
  const invocationOf = (call: HanoiCall): Invocation => run.originOf(call) as Invocation;
  const shortText = (call: HanoiCall): string => captionOf(invocationOf(call), history);
  const resultOf = ({ notes }: HanoiCall): string | undefined =>
    notes?.result && clipped(notes.result, 40);
  const isCutOff = ({ position, done }: Moment<Task>): boolean => position === run.stop && !done;

  const listed = (variables: Variables, time: number): string =>
    Object.entries(variables)
      .map(([name, value]) => `${name}=${history.textOf(value, time)}`)
      .join(', ');
  const withNames = ({ name }: Invocation, variables: Variables, time: number): string =>
    name ? `${name}(${listed(variables, time)})` : say.main;

  /** How far the program had got, which says what its lists held. */
  function timeOf(moment: Moment<Task>): number {
    const origin = moment.arrival && run.originOf(moment.arrival.step);
    if (isCutOff(moment)) return Infinity;
    if (origin?.kind !== 'call') return origin?.site.time ?? 0;
    return moment.arrival?.kind === 'enter' ? origin.entry.time : origin.last.time;
  }

  function onMove({ disk, from, to, part, movesBefore }: Move): Sentence {
    const { round, made = 0 } = run.roundAt(movesBefore + 1n) ?? {};
    const { move = Infinity, breach } = round?.judgement ?? {};
    if (made === move && breach) {
      return {
        text: say.illegal(made, Number(part)),
        stress: words.practice.breach(breach, puzzle?.pegs ?? []),
      };
    }
    const invitation = made > move ? say.afterIllegal : undefined;
    return {
      text: say.move(made, Number(part)),
      stress: say.moving(disk, peg(from), peg(to)),
      invitation,
    };
  }

  function sentenceOf({ arrival, done }: Moment<Task>): Sentence {
    if (!arrival || done) return { text: say.ends, stress: '' };
    const { kind, step } = arrival;
    const line = Number(step.part);
    if (kind === 'move') return onMove(step);
    if (kind === 'output')
      return { text: say.prints(line), stress: `“${clipped(step.text.trim(), MAX_QUOTED)}”` };
    if (step.level === 1) return words.narration.opening(say.starts);
    if (kind === 'return') {
      const threw = invocationOf(step).ending === 'threw';
      return {
        text: threw
          ? say.threw(shortText(step), line)
          : say.returns(shortText(step), resultOf(step), line),
        stress: '',
      };
    }
    const { n, source, target } = step.task;
    const entered =
      step.task !== NO_TOWER
        ? say.job(n, peg(source), peg(target))
        : step.notes?.repeated
          ? say.repeated
          : '';
    return {
      text: say.calls(line, shortText(step)),
      stress: kind === 'trusted' ? say.trusted(resultOf(step)) : entered,
    };
  }

  return {
    recursive: true,
    listing: job.source
      .trimEnd()
      .split('\n')
      .map((text) => ({ text: text.replaceAll('\t', '    '), tag: undefined })),
    sentence: (moment) => ({
      ...sentenceOf(moment),
      ...(isCutOff(moment) && { invitation: say.cutOff }),
    }),

    callText(call) {
      const invocation = invocationOf(call);
      return withNames(invocation, invocation.entry.variables, invocation.entry.time);
    },

    mark(moment) {
      const { arrival, done } = moment;
      if (isCutOff(moment) && 'line' in ending && ending.line)
        return { line: ending.line, note: '✗' };
      if (!arrival || done) return undefined;
      const { kind, step } = arrival;
      const line = Number(step.part);
      if (kind === 'move') return { line, note: `${peg(step.from)}→${peg(step.to)}` };
      if (kind === 'output') return { line, note: '' };
      if (kind !== 'enter') return { line, note: say.returned(resultOf(step)) };
      return step.name ? { line: invocationOf(step).entry.line, note: shortText(step) } : undefined;
    },

    frame({ call, step }, moment) {
      const invocation = invocationOf(call);
      const isCurrent = call.level === moment.stack.length;
      const taken: Site = (step && run.originOf(step)?.site) ?? invocation.entry;
      const { line, variables } = isCurrent && isCutOff(moment) ? invocation.last : taken;
      const only = (parameters: boolean): Variables =>
        Object.fromEntries(
          Object.entries(variables).filter(
            ([name]) => name in invocation.entry.variables === parameters,
          ),
        );
      const time = timeOf(moment);
      return {
        call: withNames(invocation, only(true), time),
        locals: listed(only(false), time),
        note: !step ? words.stack.entered : isCurrent ? say.at(line) : say.waiting(line),
      };
    },

    picture(promised, { moves }) {
      const { round, made = 0 } = run.roundAt(moves) ?? {};
      return round ? judgedPicture(promised, round.judgement, made) : promised;
    },
  };
}
