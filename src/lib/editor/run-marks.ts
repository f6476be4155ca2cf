import type { LineValues, RunMarks } from './codemirror/types';
import type { VariableText } from '$lib/player/narrator';
import type { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { clipped } from '$lib/recording/text';
import { bisectRight, groups, sort } from 'd3';

const MAX_VALUE = 40;
const SHORT_VALUE = 8;

/** A parameter goes beside its function's heading, and another variable where it was last set. */
function lineOf(
  { name, isParameter }: VariableText,
  call: RecordedCall,
  recording: Recording,
  time: number,
): number | undefined {
  if (isParameter) return call.definition.line;
  const times = call.assignmentsTo(name);
  const setting = recording.occurrenceAt(times[bisectRight(times, time) - 1] ?? call.start);
  return setting.call === call ? setting.line : undefined;
}

function valuesAt({ run, moment, narrator, board }: RecordingPlayback): LineValues[] {
  const frame = moment.stack.at(-1);
  if (!frame) return [];
  const { parts, changed = [] } = narrator.frame(frame, moment);
  const call = run.callOf(frame.call);
  const { time } = run.snapshotAt(moment.position, moment.offset);
  // The board shows its own variable better. A line's end is cut, so short values go first.
  const variables = sort(
    (parts?.variables ?? []).filter(({ name }) => name !== board?.title),
    ({ value }) => value.length > SHORT_VALUE,
  );
  return groups(variables, (variable) => lineOf(variable, call, run.recording, time)).flatMap(
    ([line, all]) => {
      const written = narrator.listing[(line ?? 0) - 1]?.split(/[^\p{L}\p{N}_$]+/u) ?? [];
      // A change may be noticed only at a later line, which does not name it.
      const named = all.filter(({ name }) => written.includes(name));
      if (!line || named.length === 0) return [];
      const text = named.map(({ name, value }) => `${name}=${clipped(value, MAX_VALUE)}`);
      return {
        line,
        text: text.join(', '),
        changed: named.some(({ name }) => changed.includes(name)),
      };
    },
  );
}

/** The player's moment, as the editor shows it. */
export const runMarksOf = (playback: RecordingPlayback): RunMarks => ({
  current: playback.narrator.mark(playback.moment),
  values: valuesAt(playback),
});
