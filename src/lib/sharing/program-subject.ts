import { scriptsFor } from '$lib/boards/file';
import type { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { fileText } from '$lib/recording/file';
import { cursorFrom } from '$lib/settings/view';
import { queryOf } from '$lib/settings/write';
import { placeOf } from '$lib/workbench/place';
import { fragmentOf, recordingFragmentOf } from '$lib/workbench/work';
import { sum } from 'd3';
import type { Subject } from './subject';

/** The longest recording that a snippet holds: as text, and packed into an address. */
const MAX_INLINE = 500_000;
const MAX_FRAGMENT = 60_000;

/** `opened` is the file that the recording was read from, if it was. */
export function programSubject(
  playback: RecordingPlayback,
  title: string,
  opened?: string,
): Subject {
  const { run, shown } = playback;
  const { recording } = run;
  let text = opened;
  const file = (): string => (text ??= fileText(title, recording));
  const length = opened?.length ?? sum(recording.batches, (batch) => batch.length);
  const fragment = length <= MAX_INLINE ? recordingFragmentOf(file()) : undefined;
  return {
    playback,
    title,
    fileName:
      title
        .replace(/\.\w+$/, '')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_]+/gu, '-') || 'program',
    program: {
      file,
      fragment: fragment && fragment.length <= MAX_FRAGMENT ? fragment : undefined,
      scripts: scriptsFor(shown),
      pathTo(view) {
        const place = placeOf(run, cursorFrom(view, run), view);
        return `code/${queryOf({ lang: view.lang })}${fragmentOf({ ...recording.program, place })}`;
      },
    },
  };
}
