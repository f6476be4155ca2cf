import { captionOf } from '$lib/recording/captions';
import type { RecordedRun } from '$lib/recording/run';
import { Snapshot } from '$lib/recording/snapshot';
import { clipped } from '$lib/recording/text';
import type { Moment } from '$lib/trace/moment';
import type { Call } from '$lib/trace/run';
import type { DataBoard } from '../board/data-board';
import type { LineMark, Narrator } from '../narrator';
import type { Sentence } from '../sentence';
import { frameStates, frameText } from './frames';
import type { RecordingBoard } from './shown';
import type { RecordedWords } from './words';

const MAX_QUOTED = 70;

/** Tells the run of a program that we did not write, and so cannot give reasons for. */
export function recordingNarrator(
  run: RecordedRun,
  board: RecordingBoard | undefined,
  data: DataBoard | undefined,
  words: RecordedWords,
  name?: string,
): Narrator {
  const { recording } = run;
  const { program, ending, cuts } = recording;
  const [say, { main }] = [words.recorded, words.tree];
  const caption = (call: Call): string => captionOf(run.callOf(call));
  const snapshotOf = ({ position, offset }: Moment): Snapshot => run.snapshotAt(position, offset);
  const lineOf = ({ position, offset }: Moment): ReturnType<typeof run.lineAt> =>
    run.lineAt(position, offset);
  const isCutOff = ({ position, done }: Moment): boolean =>
    !run.first || (position === run.stop && !done);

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
    const { result, repeated } = step.notes ?? {};
    if (kind === 'return') {
      const threw = run.callOf(step).ending === 'threw';
      const text = threw
        ? say.threw(caption(step), line)
        : say.returns(caption(step), result, line);
      return { text, stress: '' };
    }
    const stress = kind === 'trusted' ? say.trusted(result) : repeated ? say.repeated : '';
    const changes = kind === 'trusted' ? data?.changesBy?.(run.callOf(step), words.tag) : undefined;
    return {
      text: say.calls(line, caption(step)),
      stress: [stress, changes].filter(Boolean).join(' '),
    };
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
    if (kind !== 'enter') return { line, note: say.returned(step.notes?.result) };
    return step.name ? { line: run.callOf(step).definition.line, note: caption(step) } : undefined;
  }

  return {
    name: name ? say.name(name) : words.code.yours,
    recursive: true,
    listing: program.source.trimEnd().replaceAll('\t', '    ').split(/\r?\n/),
    listingTitle: () => name ?? words.code.yours,
    mark,

    sentence(moment) {
      const next = lineOf(moment);
      if (next) return { text: say.aboutToRun(next.line), stress: '' };
      const sentence = { ...stepSentence(moment), ...board?.sentence(moment) };
      return { ...sentence, invitation: noteOn(moment) ?? sentence.invitation };
    },

    callText(step) {
      const call = run.callOf(step);
      return frameText(call, Snapshot.atStartOf(call), main, 'waiting').call;
    },

    frame({ call: own, step }, moment) {
      const [call, snapshot, next] = [run.callOf(own), snapshotOf(moment), lineOf(moment)];
      const isCurrent = next ? next.call === call : own === moment.stack.at(-1)?.call;
      const text = frameText(call, snapshot, main, isCurrent ? 'current' : 'waiting');
      const line = isCurrent && isCutOff(moment) ? call.lastLine : Number(step?.part);
      const where = isCurrent ? say.at(next?.line ?? line) : say.waiting(line);
      const note = step || (isCurrent && (next || isCutOff(moment))) ? where : words.stack.entered;
      const lacksVariables = isCurrent && !snapshot.isDetailed && cuts.calls < cuts.output;
      return { ...text, note, ...(lacksVariables && { locals: say.onlyCalls }) };
    },

    returned({ arrival, offset }) {
      if (arrival?.kind !== 'return' || offset > 0) return undefined;
      const call = run.callOf(arrival.step);
      const text = frameText(call, new Snapshot(recording, call.end), main, 'current');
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
