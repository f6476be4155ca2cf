import type { Line } from '$lib/hanoi/listings/listing';
import type { HanoiCall, Task } from '$lib/hanoi/tower';
import type { Frame, Moment } from '$lib/trace/moment';
import type { Trust } from '$lib/trace/trust';
import type { Sentence } from './sentence';
import type { PegsPicture } from '$lib/hanoi/board/picture';

/** The line that a moment is at, counted from 1, and what to write beside it. */
export interface Mark {
  readonly line: number;
  readonly note: string;
}

/** Puts a run into words. With this and the run, the panels need not know where either came from. */
export interface Teller {
  /** Whether the run has calls to trust. */
  readonly recursive: boolean;
  readonly listing: readonly Line[];
  sentence(moment: Moment<Task>, trust: Trust): Sentence;
  mark(moment: Moment<Task>): Mark | undefined;
  /** With its arguments by name. */
  callText(call: HanoiCall): string;
  /** A frame's call as it stands at a moment, what it is doing, and its other variables. */
  frame(frame: Frame<Task>, moment: Moment<Task>): { call: string; note: string; locals?: string };
  /** For a run whose moves may be illegal, and whose calls may not keep their promises. */
  picture?(promised: PegsPicture, moment: Moment<Task>): PegsPicture;
}
