import type { RecordedRun } from '$lib/recording/run';
import { schemaFor } from '$lib/settings/read';
import { PANELS, type Panel, type Schema, type Settings } from '$lib/settings/schema';
import type { Moment } from '$lib/trace/moment';
import type { Board } from '../board';
import type { BoardChoice, DataBoard } from '../board/data-board';
import type { Sentence } from '../sentence';

/** A board with effects of its own also has a say in a recording's sentences. */
export interface RecordingBoard<Task = unknown, Effect = unknown> extends Board<Task, Effect> {
  /** What it makes of the step that led to a moment. The narrator fills in what it leaves out. */
  sentence(moment: Moment<Task, Effect>): Partial<Sentence> | undefined;
}

/** A recording as a run, with the boards that suit it. */
export interface ShownRecording<Task = unknown, Effect = unknown> {
  readonly run: RecordedRun<Task, Effect>;
  /** The program's name. */
  readonly name?: string;
  /** The board whose effects are the run's, which is shown unless another is asked for. */
  boardIn?(lang: string): RecordingBoard<Task, Effect>;
  /** The other ways to show it, the usual one first. */
  readonly choices?: readonly BoardChoice[];
  /** Those whose code has been fetched. */
  readonly loaded?: ReadonlyMap<BoardChoice, DataBoard>;
}

/** The choice that settings ask for. With neither, it is the first, if a rule speaks for it. */
export function chosen(
  choices: readonly BoardChoice[],
  { board, show }: { readonly board: string | undefined; readonly show: string | undefined },
): BoardChoice | undefined {
  if (!board && !show) return choices.find(({ rule }) => rule !== undefined);
  return choices.find(({ kind, name }) => kind === (board ?? kind) && name === (show ?? name));
}

const USUAL_PANELS: readonly Panel[] = ['board', 'tree', 'stack', 'code', 'sentence', 'controls'];

export function schemaOf({
  run,
  boardIn,
  choices = [],
}: ShownRecording): Schema<Settings, RecordedRun> {
  const kinds = [...(boardIn ? [boardIn('en').kind] : []), ...choices.map(({ kind }) => kind)];
  const names = choices.flatMap(({ name }) => name ?? []);
  const panels = PANELS.filter((panel) =>
    panel === 'output' ? run.recording.output : USUAL_PANELS.includes(panel),
  );
  return schemaFor(run, panels, { kinds, names });
}
