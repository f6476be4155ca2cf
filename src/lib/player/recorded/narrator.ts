import { NO_TOWER, type HanoiCall, type Task } from '$lib/hanoi/tower';
import type { Teller } from '../narrator';
import { judgedPicture } from '$lib/hanoi/board/judged-picture';
import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
import type { ProgramRun } from '$lib/hanoi/programs/program-run';
import { captionOf } from '$lib/recording/captions';
import type { RecordedCall } from '$lib/recording/recorded-call';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped, textOf } from '$lib/recording/text';
import type { Value } from '$lib/recording/values';
import type { Moment } from '$lib/trace/moment';
import type { Move } from '$lib/hanoi/tower';
import type { Sentence } from '../sentence';
import type { WorkbenchWords } from '$lib/workbench/words';

const MAX_QUOTED = 70;

/** Tells the run of a learner's program. */
export function programTeller(
  { recording, solver }: ProgramReport,
  run: ProgramRun,
  words: WorkbenchWords,
): Teller {
  const { program, ending } = recording;
  const say = words.telling;
  const peg = (place: number): string => solver?.pegs[place] ?? '?';
  const shortText = (call: HanoiCall): string => captionOf(run.callOf(call));
  const resultOf = ({ notes }: HanoiCall): string | undefined => notes?.result;
  const isCutOff = ({ position, done }: Moment<Task>): boolean => position === run.stop && !done;

  const listed = (variables: [string, Value][], snapshot: Snapshot): string =>
    variables.map(([name, value]) => `${name}=${textOf(value, snapshot)}`).join(', ');
  const withNames = (
    { name }: RecordedCall,
    variables: [string, Value][],
    snapshot: Snapshot,
  ): string => (name ? `${name}(${listed(variables, snapshot)})` : say.main);

  function onMove({ disk, from, to, part, effectsBefore }: Move): Sentence {
    const { round, made = 0 } = run.roundAt(effectsBefore + 1n) ?? {};
    const { move = Infinity, breach } = round?.judgement ?? {};
    if (made === move && breach) {
      return {
        text: say.illegal(made, Number(part)),
        stress: words.practice.breach(breach, solver?.pegs ?? []),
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
    if (kind === 'effect') return onMove(step);
    if (kind === 'output')
      return { text: say.prints(line), stress: `“${clipped(step.text.trim(), MAX_QUOTED)}”` };
    if (step.level === 1) return words.narration.opening(say.starts);
    if (kind === 'return') {
      const threw = run.callOf(step).ending === 'threw';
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
    listing: program.source
      .trimEnd()
      .split('\n')
      .map((text) => ({ text: text.replaceAll('\t', '    '), tag: undefined })),
    sentence: (moment) => ({
      ...sentenceOf(moment),
      ...(isCutOff(moment) && { invitation: say.cutOff }),
    }),

    callText(call) {
      const recorded = run.callOf(call);
      return withNames(recorded, recorded.arguments, new Snapshot(recording, recorded.start));
    },

    mark(moment) {
      const { arrival, done } = moment;
      if (isCutOff(moment) && 'line' in ending && ending.line)
        return { line: ending.line, note: '✗' };
      if (!arrival || done) return undefined;
      const { kind, step } = arrival;
      const line = Number(step.part);
      if (kind === 'effect') return { line, note: `${peg(step.from)}→${peg(step.to)}` };
      if (kind === 'output') return { line, note: '' };
      if (kind !== 'enter') return { line, note: say.returned(resultOf(step)) };
      return step.name
        ? { line: run.callOf(step).definition.line, note: shortText(step) }
        : undefined;
    },

    frame({ call, step }, moment) {
      const recorded = run.callOf(call);
      const isCurrent = call.level === moment.stack.length;
      const line = isCurrent && isCutOff(moment) ? recorded.lastLine : Number(step?.part);
      const snapshot = run.snapshotAt(moment.position);
      const variables = snapshot.isDetailed ? snapshot.variablesOf(recorded) : recorded.arguments;
      const only = (parameters: boolean): [string, Value][] =>
        variables.filter(([name]) => (recorded.argument(name) !== undefined) === parameters);
      return {
        call: withNames(recorded, only(true), snapshot),
        locals: listed(only(false), snapshot),
        note: !step ? words.stack.entered : isCurrent ? say.at(line) : say.waiting(line),
      };
    },

    picture(promised, { moves }) {
      const { round, made = 0 } = run.roundAt(moves) ?? {};
      return round ? judgedPicture(promised, round.judgement, made) : promised;
    },
  };
}
