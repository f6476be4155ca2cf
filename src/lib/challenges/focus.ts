import { showRecording } from '$lib/boards/file';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import type { Sentence } from '$lib/player/sentence';
import { innerCalls } from '$lib/recording/calls';
import type { RecordedCall } from '$lib/recording/recorded-call';
import type { Recording } from '$lib/recording/recording';
import { entryOf } from '$lib/trace/run';
import { trustBelow } from '$lib/trace/trust';
import type { Result } from './check';
import type { Dropped } from './diagnosis/dropped';
import type { Endless } from './diagnosis/endless';

export async function playbackOf(recording: Recording, lang: string): Promise<RecordingPlayback> {
  const playback = new RecordingPlayback(await showRecording(recording), { lang });
  await playback.loadBoard();
  return playback;
}

/** Shows one call, with only the way to it open. One that has finished is shown as it is about to return. */
export function focusOn(
  playback: RecordingPlayback,
  call: RecordedCall,
  sentence: () => Sentence,
  isAtEntry = false,
): void {
  const { run } = playback;
  const step = run.stepOf(call);
  const end = step.end - 1n < run.stop && call.ending === 'returned' ? step.end - 1n : run.stop;
  const position = isAtEntry
    ? entryOf(step)
    : call.ending === 'threw' && step.end <= run.stop
      ? step.end - 1n
      : end;
  const offset = isAtEntry ? 0 : run.linesAfter(position);
  playback.remark = { position, offset, sentence };
  playback.jump({ position, offset, trust: { ...trustBelow(1), reveal: position } });
}

export function mark(
  playback: RecordingPlayback,
  right: Iterable<RecordedCall>,
  wrong: Iterable<RecordedCall>,
): void {
  const verdicts = (calls: Iterable<RecordedCall>, isRight: boolean): [bigint, boolean][] =>
    [...calls].map((call) => [playback.run.stepOf(call).start, isRight]);
  playback.verdicts = new Map([...verdicts(right, true), ...verdicts(wrong, false)]);
}

/** A runaway is shown a few calls further down, where the stack has the trend in it. */
export const shownOf = (mistake: Endless | Dropped): RecordedCall =>
  mistake.kind === 'runaway' && mistake.call.level < (mistake.calls[2]?.level ?? 0) + 1
    ? (innerCalls(mistake.calls[2] ?? mistake.call).at(-1) ?? mistake.call)
    : mistake.call;

/** Goes to the call that a result reports, with the right calls ticked. */
export function showResult(
  playback: RecordingPlayback,
  { call, cause, right = [] }: Result,
  sentence: () => Sentence,
): void {
  if (!call) return;
  const isEndless = cause?.is === 'endless' || cause?.is === 'limit';
  mark(playback, right, isEndless ? [] : [call]);
  focusOn(playback, cause?.is === 'endless' ? shownOf(cause.endless) : call, sentence, isEndless);
}
