import type { ProgramReport } from '$lib/hanoi/programs/judge-program';
import { showOnPegs } from '$lib/hanoi/programs/show';
import type { ShownRecording } from '$lib/player/recorded/shown';
import { NO_BOARD, RecordedRun } from '$lib/recording/run';

/** Each gives the recording on its board, or nothing if it does not suit it. The first that does wins. */
const BOARDS: readonly ((report: ProgramReport) => Promise<ShownRecording> | undefined)[] = [
  ({ recording, solver }) => solver && showOnPegs(recording, solver),
];

export async function showOnBoard(report: ProgramReport): Promise<ShownRecording> {
  for (const show of BOARDS) {
    const shown = show(report);
    if (shown) return shown;
  }
  return { run: await RecordedRun.of(report.recording, NO_BOARD) };
}
