import type { Frame, Moment } from '$lib/trace/moment';
import type { Call } from '$lib/trace/run';
import type { Trust } from '$lib/trace/trust';
import type { Sentence } from './sentence';

/** The line that a moment is at, counted from 1, and what to write beside it. */
export interface LineMark {
  readonly line: number;
  readonly note: string;
}

/** One variable of a frame, in its language's notation. */
export interface VariableText {
  readonly name: string;
  readonly isParameter: boolean;
  /** A parameter that the board shows, or that never changes, is written without its value. */
  readonly isNameOnly: boolean;
  /** Cut short if it is long. */
  readonly value: string;
  /** For a viewer who asks to see more. */
  readonly whole: string;
}

/** A frame's call as it stands at a moment, what it is doing, and its other variables. */
export interface FrameText {
  readonly call: string;
  readonly note: string;
  readonly locals?: string;
  /** For a program's frame: what `call` and `locals` are made of. A main program may have no name. */
  readonly parts?: { readonly name: string; readonly variables: readonly VariableText[] };
  /** The line that it waits at, with known values filled in and a hole for the call: `return 4 * □`. */
  readonly hole?: string;
  /** When stepping by lines, the names of its variables that the last line changed. */
  readonly changed?: string[];
}

/** A frame as plain JSON, for the element's `state`. */
export interface FrameState {
  readonly name: string;
  readonly args: Record<string, unknown>;
  readonly locals?: Record<string, unknown>;
}

/** Puts a run into words. With this and the run, the panels need not know where either came from. */
export interface Narrator<Task = unknown, Effect = unknown> {
  /** The player's name, for a screen reader. */
  readonly name: string;
  /** Whether the run has calls to trust. */
  readonly recursive: boolean;
  readonly listing: readonly string[];
  /** `brief` is for a heading that has menus beside it. */
  listingTitle(brief: boolean): string;
  /** The most characters that a frame's call takes, if that is known. */
  readonly longestCall?: number;
  sentence(moment: Moment<Task, Effect>, trust: Trust): Sentence;
  mark(moment: Moment<Task, Effect>): LineMark | undefined;
  /** With its arguments by name. */
  callText(call: Call<Task, Effect>): string;
  frame(frame: Frame<Task, Effect>, moment: Moment<Task, Effect>): FrameText;
  frameStates(moment: Moment<Task, Effect>): FrameState[];
  /** The call that has just returned, as it was at its end. */
  returned?(moment: Moment<Task, Effect>): FrameText | undefined;
  /** All that the run prints, and how much of it has been printed. */
  output?(moment: Moment<Task, Effect>): { text: string; printed: number };
}
