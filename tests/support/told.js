import { showOnBoard } from '$lib/boards';
import { RecordingPlayback } from '$lib/player/recorded/playback.svelte';
import { plainText } from '$lib/player/sentence';
import { momentAt } from '$lib/trace/moment';
import { trustBelow } from '$lib/trace/trust';

/** Every moment of a run, as the player would tell it. */
export async function told(report, settings) {
  const { run, narrator } = new RecordingPlayback(await showOnBoard(report), settings);
  return Array.from({ length: run.first ? Number(run.stop) + 1 : 0 }, (_, position) => {
    const moment = momentAt(run, { position: BigInt(position), trust: trustBelow(Infinity) });
    const frames = moment.stack.map((frame) => narrator.frame(frame, moment));
    return {
      ...moment,
      frames,
      sentence: plainText(narrator.sentence(moment)),
      mark: narrator.mark(moment),
    };
  });
}
