import type { RecordedRun } from '$lib/recording/run';
import type { Moment } from '$lib/trace/moment';
import type { Board } from '../board';
import type { Sentence } from '../sentence';

/** A board for a recording also has a say in its sentences. */
export interface RecordingBoard<Task = unknown, Effect = unknown> extends Board<Task, Effect> {
  /** What it makes of the step that led to a moment. The narrator fills in what it leaves out. */
  sentence(moment: Moment<Task, Effect>): Partial<Sentence> | undefined;
}

/** A recording as a run, with the board that suits it, if any does. */
export interface ShownRecording<Task = unknown, Effect = unknown> {
  readonly run: RecordedRun<Task, Effect>;
  boardIn?(lang: string): RecordingBoard<Task, Effect>;
}
