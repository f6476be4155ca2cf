import { differencesIn, type Difference } from '$lib/recording/expressions/changes';
import { Code } from '$lib/recording/expressions/code';
import { holeFor } from '$lib/recording/expressions/holes';
import { visitsBefore } from '$lib/recording/expressions/visits';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { RecordedRun } from '$lib/recording/run';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped } from '$lib/recording/text';
import type { Moment } from '$lib/trace/moment';
import type { DataBoard } from '../board/data-board';
import type { LineMark, Narrator } from '../narrator';
import type { Sentence } from '../sentence';
import { frameStates, frameWriter } from './frames';
import { Sentences } from './sentences';
import type { RecordingBoard } from './shown';
import type { RecordedWords } from './words';

const MAX_QUOTED = 70;

/** Tells the run of a program that we did not write, and so says only what its recording shows. */
export function recordingNarrator(
  run: RecordedRun,
  board: RecordingBoard | undefined,
  data: DataBoard | undefined,
  words: RecordedWords,
  name?: string,
  /** The variable that the board shows. */
  shown?: string | null,
  showsCode = true,
): Narrator {
  const { recording } = run;
  const { program, ending, cuts } = recording;
  const say = words.recorded;
  const code = new Code(recording, run.roles);
  const sentences = new Sentences(run, code, data, words, showsCode);
  const frameText = frameWriter(run, words.tree.main, shown);
  const snapshotOf = ({ position, offset }: Moment): Snapshot => run.snapshotAt(position, offset);
  const lineOf = ({ position, offset }: Moment): ReturnType<typeof run.lineAt> =>
    run.lineAt(position, offset);
  const isCutOff = ({ position, done }: Moment): boolean =>
    !run.first || (position === run.stop && !done);

  const holes = new Map<RecordedCall, string | undefined>();

  function holeAt(site: RecordedCall): string | undefined {
    if (!holes.has(site)) holes.set(site, holeFor(code, site));
    return holes.get(site);
  }

  function stepSentence(moment: Moment): Sentence {
    const { arrival, done } = moment;
    if (!arrival) return { text: say.neverStarts, stress: '' };
    if (done) return { text: say.ends, stress: '' };
    const { kind, step } = arrival;
    const line = Number(step.part);
    if (kind === 'effect') return { text: '', stress: '' };
    if (kind === 'output') {
      return { text: say.prints(line), stress: `“${clipped(step.text.trim(), MAX_QUOTED)}”` };
    }
    if (step.level === 1) return { text: say.starts, stress: '', invitation: words.invitation };
    const call = run.callOf(step);
    if (kind === 'trusted') return sentences.trusted(call);
    if (kind === 'return') return sentences.returned(call);
    const invitation = moment.position === run.opening ? words.invitation : undefined;
    return { ...sentences.entered(call), invitation };
  }

  /** The line that the current call ran last, and what it changed as each call sees it. */
  function lastLine(
    moment: Moment,
  ): { line: number; differencesOf(call: RecordedCall): Difference[] } | undefined {
    const [next, { time }] = [lineOf(moment), snapshotOf(moment)];
    const [visit] = next ? visitsBefore(recording, next.call, time, 1) : [];
    return (
      visit && {
        line: visit.line,
        differencesOf: (call) => differencesIn(recording, call, visit.start, time),
      }
    );
  }

  function lineSentence(moment: Moment, next: { line: number; call: RecordedCall }): Sentence {
    const last = lastLine(moment);
    const [own = [], outer = []] = [next.call, recording.calls[0] ?? next.call].map((call) =>
      last?.differencesOf(call),
    );
    // An object that changed is told once, by the name that is nearest.
    const others = outer.filter(({ value }) => !own.some((known) => known.value === value));
    return sentences.beforeLine(next.line, last?.line ?? 0, [...own, ...others]);
  }

  /** Why there is no more, or less than before. */
  function noteOn(moment: Moment): string | undefined {
    if (!isCutOff(moment)) return undefined;
    if (cuts.output < Infinity) return say.onlyOutput;
    if (ending.kind === 'limit') return say.limits[ending.limit];
    return 'message' in ending ? `${say[ending.kind](ending.line)} ${ending.message}` : say.cutOff;
  }

  function mark(moment: Moment): LineMark | undefined {
    const { arrival, done } = moment;
    const next = lineOf(moment);
    if (next) return { line: next.line, note: '' };
    if (isCutOff(moment) && 'line' in ending && ending.line)
      return { line: ending.line, note: '✗' };
    if (!arrival || done) return undefined;
    const { kind, step } = arrival;
    const line = Number(step.part);
    if (kind === 'effect') return { line, note: board?.effectLabel?.(step).captions[0] ?? '' };
    if (kind === 'output') return { line, note: '' };
    const call = run.callOf(step);
    if (kind !== 'enter')
      return { line: code.siteOf(call).line, note: say.returned(step.notes?.result) };
    const { line: head } = run.roles.roleOf(call) ? call.definition : run.roles.definitionOf(call);
    return step.name ? { line: head, note: sentences.nameOf(call) } : undefined;
  }

  return {
    name: name ? say.name(name) : words.code.yours,
    recursive: true,
    listing: program.source.trimEnd().replaceAll('\t', '    ').split(/\r?\n/),
    listingTitle: () => name ?? words.code.yours,
    mark,

    sentence(moment) {
      const next = lineOf(moment);
      if (next) return lineSentence(moment, next);
      const sentence = { ...stepSentence(moment), ...board?.sentence(moment) };
      return { ...sentence, invitation: noteOn(moment) ?? sentence.invitation };
    },

    callText(step) {
      const call = run.callOf(step);
      return frameText(call, Snapshot.atStartOf(call), 'waiting').call;
    },

    frame({ call: own, step }, moment) {
      const [call, snapshot, next] = [run.callOf(own), snapshotOf(moment), lineOf(moment)];
      const isCurrent = next ? next.call === call : own === moment.stack.at(-1)?.call;
      const text = frameText(call, snapshot, isCurrent ? 'current' : 'waiting');
      const line = isCurrent && isCutOff(moment) ? call.lastLine : Number(step?.part);
      const where = isCurrent ? say.at(next?.line ?? line) : say.waiting(line);
      const note = step || (isCurrent && (next || isCutOff(moment))) ? where : words.stack.entered;
      const lacksVariables = isCurrent && !snapshot.isDetailed && cuts.calls < cuts.output;
      const isWaiting = !isCurrent && step?.kind === 'call';
      const hole = isWaiting ? holeAt(run.callOf(step)) : undefined;
      const differences = lastLine(moment)?.differencesOf(call);
      const changed = differences && [...new Set(differences.map(({ variable }) => variable))];
      return { ...text, note, hole, changed, ...(lacksVariables && { locals: say.onlyCalls }) };
    },

    returned({ arrival, offset }) {
      if (arrival?.kind !== 'return' || offset > 0) return undefined;
      const call = run.callOf(arrival.step);
      const text = frameText(call, new Snapshot(recording, call.end), 'current');
      // Its call and its result are in the sentence, so it earns a row only by its locals.
      return text.locals ? { ...text, note: say.returned(arrival.step.notes?.result) } : undefined;
    },

    frameStates: (moment) =>
      frameStates(
        moment.stack.map(({ call }) => run.callOf(call)),
        snapshotOf(moment),
      ),

    output: ({ position }) => ({
      text: recording.output,
      printed: run.printedAt(position),
    }),
  };
}
